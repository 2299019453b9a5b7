#pragma once

#include <cstdio>
#include <cstdlib>

namespace lifeboat {

/// Stops the fuzzer, which then keeps the input, if a promise is broken.
inline void require(bool kept, const char* promise) {
    if (!kept) {
        std::fprintf(stderr, "Broken promise: %s\n", promise);
        std::abort();
    }
}

} // namespace lifeboat

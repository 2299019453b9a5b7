#include "base/loading/late_library.h"

#include "base/error.h"

#include <dlfcn.h>

namespace lifeboat {
namespace {

void* requireLoaded(void* found) {
    if (!found)
        throw Error(std::string("Lifeboat is not completely installed (") + dlerror() + ')');
    return found;
}

} // namespace

LateLibrary::LateLibrary(const char* file) : handle_(requireLoaded(dlopen(file, RTLD_LAZY))) {}

void* LateLibrary::function(const char* name) const {
    return requireLoaded(dlsym(handle_, name));
}

} // namespace lifeboat

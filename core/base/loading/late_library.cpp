#include "base/loading/late_library.h"

#include "base/error.h"

#include <dlfcn.h>

namespace lifeboat {
namespace {

void* requireLoaded(void* found) {
    if (!found)
        throw Error(std::string("a part of Lifeboat cannot be loaded (") + dlerror() + ')');
    return found;
}

} // namespace

// Its symbols are made global, as the C modules of a script look for Lua's there.
LateLibrary::LateLibrary(const char* file)
    : handle_(requireLoaded(dlopen(file, RTLD_LAZY | RTLD_GLOBAL))) {}

void* LateLibrary::function(const char* name) const {
    return requireLoaded(dlsym(handle_, name));
}

} // namespace lifeboat

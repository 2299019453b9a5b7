#pragma once

/// The function of a LateLibrary that a header declares by this name, which may itself be a macro.
#define LIFEBOAT_LATE(library, name)                                                               \
    reinterpret_cast<decltype(&(name))>((library).function(LIFEBOAT_QUOTED(name)))
#define LIFEBOAT_QUOTED(name) #name

namespace lifeboat {

/// A shared library that is loaded when it is needed, as it would slow every start. It then stays.
class LateLibrary {
public:
    /// Throws Error with the system's reason, as `function` does.
    explicit LateLibrary(const char* file);

    void* function(const char* name) const;

private:
    void* handle_;
};

} // namespace lifeboat

#pragma once

#include "script/call.h"

namespace lifeboat::script {

/// Opens Lua's libraries, adapted to a script that shares its process, and adds ours. `slot` holds
/// the run in progress, or null between runs. It may raise an error.
void openLibraries(lua_State* lua, Session** slot);

/// Makes every instruction look for a stop. A signal handler may call it.
void watchForStop(lua_State* lua);

/// Prints the values on the stack, as `print` does.
void printValues(Call& call);

} // namespace lifeboat::script

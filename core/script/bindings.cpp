#include "script/bindings.h"

#include "pattern/effort.h"

namespace lifeboat::script {
namespace {

Session**& slotOf(lua_State* lua) {
    return *static_cast<Session***>(lua_getextraspace(lua));
}

/// The run in progress, for this state and its coroutines. Null between runs.
Session* sessionOf(lua_State* lua) {
    return *slotOf(lua);
}

// Lua runs no message handler for a lack of memory. Within a hook, one could not be stopped.
void stopHook(lua_State* lua, lua_Debug* /*where*/) {
    Session* session = sessionOf(lua);
    if (!session || !session->stop.isRequested())
        return;
    watchForStop(lua);
    if (session->stop.isDue(session->isBusy)) {
        lua_pushliteral(lua, "not enough memory");
        lua_error(lua);
    }
}

int runFunction(lua_State* lua, Session& session, const Function& function) {
    if (session.stop.isDue(session.isBusy))
        throw Cancelled();
    // A script that is tidying up after a stop may still do short work.
    constexpr std::size_t nodesForTidying = 250'000;
    const Effort effort =
        session.stop.isRequested() ? Effort(nodesForTidying) : Effort(session.stop.progress());
    Call call(lua, session);
    function.run(call);
    if (function.showsAtOnce && session.updatesItself)
        session.display();
    return call.results;
}

int callFunction(lua_State* lua) {
    const auto& function = *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1)));
    Session* session = sessionOf(lua);
    if (!session)
        return luaL_error(lua, "the script has ended");
    try {
        return runFunction(lua, *session, function);
    } catch (const Cancelled&) {
        if (session->stop.isRequested())
            session->stop.noteTold();
        lua_pushstring(lua, Session::abortMark);
        return lua_error(lua);
    } catch (const std::bad_alloc&) {
        return luaL_error(lua, "%s: out of memory", function.name);
    } catch (const std::exception& failure) {
        return luaL_error(lua, "%s: %s", function.name, failure.what());
    }
}

void addFunctions(lua_State* lua, std::span<const Function> functions) {
    for (const Function& function : functions) {
        lua_pushlightuserdata(lua, const_cast<Function*>(&function));
        lua_pushcclosure(lua, callFunction, 1);
        lua_setfield(lua, -2, function.name);
    }
}

int makeGollyTable(lua_State* lua) {
    lua_newtable(lua);
    for (const auto functions :
         {cellFunctions, selectionFunctions, clipboardFunctions, controlFunctions, viewFunctions,
          layerFunctions, fileFunctions, settingFunctions, userFunctions})
        addFunctions(lua, functions());
    return 1;
}

int callOriginal(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

// Golly makes the script's folder the working one. A window's other threads rule that out here.
template <int Paths>
int withPathsFromScript(lua_State* lua) {
    const Session* session = sessionOf(lua);
    for (int index = 1; session && index <= Paths; ++index) {
        if (lua_type(lua, index) == LUA_TSTRING) {
            lua_pushstring(lua, (session->folder / lua_tostring(lua, index)).c_str());
            lua_replace(lua, index);
        }
    }
    return callOriginal(lua);
}

int withShellInScriptFolder(lua_State* lua) {
    const Session* session = sessionOf(lua);
    if (session && !session->folder.empty() && lua_type(lua, 1) == LUA_TSTRING) {
        const char* quoted = luaL_gsub(lua, session->folder.c_str(), "'", "'\\''");
        lua_pushfstring(lua, "cd '%s' || exit\n%s", quoted, lua_tostring(lua, 1));
        lua_replace(lua, 1);
        lua_pop(lua, 1);
    }
    return callOriginal(lua);
}

// The signal reaches only the main coroutine, so the others look for a stop by themselves.
int withStoppableCoroutine(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    callOriginal(lua);
    if (lua_isfunction(lua, 1))
        lua_getupvalue(lua, 1, 1);
    constexpr int instructions = 1000;
    lua_sethook(lua_tothread(lua, -1), stopHook, LUA_MASKCOUNT, instructions);
    lua_settop(lua, 1);
    return 1;
}

struct Adapter {
    const char* library;
    const char* name;
    lua_CFunction around;
};

constexpr Adapter adapters[] = {
    {"_G", "dofile", withPathsFromScript<1>},        {"_G", "loadfile", withPathsFromScript<1>},
    {"io", "open", withPathsFromScript<1>},          {"io", "lines", withPathsFromScript<1>},
    {"io", "input", withPathsFromScript<1>},         {"io", "output", withPathsFromScript<1>},
    {"os", "remove", withPathsFromScript<1>},        {"os", "rename", withPathsFromScript<2>},
    {"io", "popen", withShellInScriptFolder},        {"os", "execute", withShellInScriptFolder},
    {"coroutine", "create", withStoppableCoroutine}, {"coroutine", "wrap", withStoppableCoroutine},
};

// It ends the script, not the program.
void exitLikeLua(Call& call) {
    const bool fails =
        lua_isboolean(call.lua, 1) ? !call.flag(1) : call.integer(1, EXIT_SUCCESS) != EXIT_SUCCESS;
    if (fails)
        throw Error("the script ended with a failure");
    throw Cancelled();
}

// The locale belongs to the whole process.
void keepLocale(Call& call) {
    call.give("C");
}

constexpr Function globalReplacements[] = {{"print", printValues}};
constexpr Function osReplacements[] = {{"exit", exitLikeLua}, {"setlocale", keepLocale}};

} // namespace

void watchForStop(lua_State* lua) {
    lua_sethook(lua, stopHook, LUA_MASKCOUNT, 1);
}

void printValues(Call& call) {
    std::string line;
    for (int index = 1, count = lua_gettop(call.lua); index <= count; ++index) {
        luaL_tolstring(call.lua, index, nullptr);
        line += (index > 1 ? "\t" : "") + call.text(-1);
        lua_pop(call.lua, 1);
    }
    call.session.host.print(line);
}

void openLibraries(lua_State* lua, Session** slot) {
    slotOf(lua) = slot;
    luaL_openlibs(lua);
    for (const Adapter& adapter : adapters) {
        lua_getglobal(lua, adapter.library);
        lua_getfield(lua, -1, adapter.name);
        lua_pushcclosure(lua, adapter.around, 1);
        lua_setfield(lua, -2, adapter.name);
        lua_pop(lua, 1);
    }
    lua_pushglobaltable(lua);
    addFunctions(lua, globalReplacements);
    lua_getglobal(lua, "os");
    addFunctions(lua, osReplacements);
    lua_pop(lua, 2);

    lua_register(lua, "golly", makeGollyTable);
    lua_newtable(lua);
    addFunctions(lua, lifeboatFunctions());
    lua_setglobal(lua, "lifeboat");
}

} // namespace lifeboat::script

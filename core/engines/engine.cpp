#include "engines/engine.h"

#include "base/helper_thread.h"
#include "engines/auto/auto_engine.h"
#include "engines/grid/grid_engine.h"
#include "engines/hashlife/hashlife_engine.h"
#include "engines/reference/cell_set_engine.h"
#include "engines/reference/immutable_engine.h"
#include "engines/tiles/tiles_engine.h"
#include "engines/wide/wide_engine.h"

namespace lifeboat {
namespace {

struct EngineRow {
    std::string_view name;
    bool seesFar; ///< Past the 3×3 block, which needs a world with plain edges.
    bool (*holds)(const Topology&);
    std::unique_ptr<Engine> (*make)(EngineOptions);
};

bool anyWorld(const Topology&) {
    return true;
}

bool onlyThePlane(const Topology& world) {
    return world.isPlane();
}

bool plainEdges(const Topology& world) {
    return world.hasPlainEdges();
}

template <class Kind>
std::unique_ptr<Engine> engineOf([[maybe_unused]] EngineOptions options) {
    if constexpr (std::is_constructible_v<Kind, EngineOptions>)
        return std::make_unique<Kind>(options);
    else
        return std::make_unique<Kind>();
}

constexpr EngineRow engineTable[] = {
    {"auto", true, anyWorld, engineOf<AutoEngine>},
    {"grid", false, GridEngine::holds, engineOf<GridEngine>},
    {"tiles", false, onlyThePlane, engineOf<TilesEngine>},
    {"hashlife", false, onlyThePlane, engineOf<HashLifeEngine>},
    {"wide", true, plainEdges, engineOf<WideEngine>},
    {"cell-set", true, anyWorld, engineOf<CellSetEngine>},
    {"immutable", false, ImmutableEngine::holds, engineOf<ImmutableEngine>},
};

const EngineRow* engineCalled(std::string_view name) {
    const auto* row = std::ranges::find(engineTable, name, &EngineRow::name);
    return row != std::end(engineTable) ? row : nullptr;
}

} // namespace

std::span<const std::string_view> engineNames() {
    static constexpr auto names = [] {
        std::array<std::string_view, std::size(engineTable)> all;
        std::ranges::transform(engineTable, all.begin(), &EngineRow::name);
        return all;
    }();
    return names;
}

bool engineCanRun(std::string_view name, const Rule& rule, const Topology& topology) {
    const EngineRow* row = engineCalled(name);
    return row && row->holds(topology) &&
           (rule.neighbourhood().fitsBlock() || (row->seesFar && topology.hasPlainEdges()));
}

std::unique_ptr<Engine> makeEngine(std::string_view name, EngineOptions options) {
    const EngineRow* row = engineCalled(name);
    if (!row)
        throw Error("there is no engine called \"" + std::string(name) + '"');
    return row->make(options);
}

std::jthread prepareToRun(const Rule& rule) {
    if (rule == Rule() || !rule.neighbourhood().fitsBlock())
        return {};
    return startHelper([rule] {
        try {
            kernelFor(rule);
        } catch (const std::exception&) {
            return; // The engine will meet it again, and report it.
        }
    });
}

Snapshot advanced(const Snapshot& snapshot, Generation count, Progress* progress) {
    Progress unwatched;
    Progress& watched = progress ? *progress : unwatched;
    const auto engine = makeEngine();
    engine->load(snapshot);
    engine->advance(count, watched);
    watched.throwIfCancelled();
    return engine->snapshot();
}

} // namespace lifeboat

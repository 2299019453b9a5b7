#include "engines/engine.h"

#include "engines/auto/auto_engine.h"
#include "engines/grid/grid_engine.h"
#include "engines/hashlife/hashlife_engine.h"
#include "engines/reference/cell_set_engine.h"
#include "engines/reference/immutable_engine.h"
#include "engines/tiles/tiles_engine.h"

namespace lifeboat {
namespace {

std::unique_ptr<EngineBase> engineCalled(std::string_view name, EngineOptions options) {
    if (name == "auto")
        return std::make_unique<AutoEngine>(options);
    if (name == "grid")
        return std::make_unique<GridEngine>(options);
    if (name == "tiles")
        return std::make_unique<TilesEngine>(options);
    if (name == "hashlife")
        return std::make_unique<HashLifeEngine>();
    if (name == "cell-set")
        return std::make_unique<CellSetEngine>();
    if (name == "immutable")
        return std::make_unique<ImmutableEngine>();
    return nullptr;
}

} // namespace

std::span<const std::string_view> engineNames() {
    static constexpr std::array<std::string_view, 6> names{"auto",     "grid",     "tiles",
                                                           "hashlife", "cell-set", "immutable"};
    return names;
}

bool engineCanRun(std::string_view name, const Topology& topology) {
    const auto engine = engineCalled(name, {});
    return engine && engine->canRun(topology);
}

std::unique_ptr<Engine> makeEngine(std::string_view name, EngineOptions options) {
    auto engine = engineCalled(name, options);
    if (!engine)
        throw Error("there is no engine called \"" + std::string(name) + '"');
    return engine;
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

#include "engine.h"

#include "reference/cell_set_engine.h"
#include "reference/immutable_engine.h"

namespace lifeboat {

std::span<const std::string_view> engineNames() {
    static constexpr std::array<std::string_view, 3> names{"auto", "cell-set", "immutable"};
    return names;
}

bool engineCanRun(std::string_view name, const Rule&, const Topology& topology) {
    if (name == "immutable")
        return topology.isFinite() && topology.width * topology.height <= ImmutableEngine::maxArea;
    return name == "auto" || name == "cell-set";
}

std::unique_ptr<Engine> makeEngine(std::string_view name, EngineOptions) {
    if (name == "auto" || name == "cell-set")
        return std::make_unique<CellSetEngine>();
    if (name == "immutable")
        return std::make_unique<ImmutableEngine>();
    throw Error("there is no engine called \"" + std::string(name) + '"');
}

void setMemoryLimit(std::size_t) {}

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

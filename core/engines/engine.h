#pragma once

#include "base/progress.h"
#include "rules/snapshot.h"

#include <memory>
#include <span>
#include <string_view>
#include <thread>

namespace lifeboat {

/// Advances a world. It knows no files, colours or Qt, and one thread at a time may call it.
class Engine {
public:
    virtual ~Engine() = default;

    /// The engine doing the work: `auto` gives the name of its present choice.
    virtual std::string_view name() const = 0;

    /// Replaces the world. Throws Error if this engine cannot run its rule or topology.
    virtual void load(const Snapshot& snapshot) = 0;
    /// Kills the cells where `erased` is not dead, then puts `added` on top. Both lie in the world.
    virtual void edit(const Pattern& erased, const Pattern& added) = 0;

    /// Advances by `count` generations. When cancelled it returns within moments, at some whole
    /// generation on the way. At a limit, or out of memory, it throws Error and keeps the last
    /// good generation.
    virtual void advance(Generation count, Progress& progress) = 0;

    /// The window calls this for every frame, so it reuses the nodes of whatever has not changed.
    virtual Snapshot snapshot() = 0;
    virtual Generation generation() const = 0;
    virtual Count population() = 0;
    virtual Rect bounds() = 0;
};

struct EngineOptions {
    int threads = 0; ///< 0 means usableCores().
};

/// `auto` first, the reference engines last.
std::span<const std::string_view> engineNames();
bool engineCanRun(std::string_view name, const Rule& rule, const Topology& topology);
/// Throws Error for an unknown name.
std::unique_ptr<Engine> makeEngine(std::string_view name = "auto", EngineOptions options = {});
/// Compiles the rule on another core, so that an engine which is loaded later starts sooner.
std::jthread prepareToRun(const Rule& rule);

/// The world `count` generations on, by `auto`. Throws Error and Cancelled.
Snapshot advanced(const Snapshot& snapshot, Generation count, Progress* progress = nullptr);

} // namespace lifeboat

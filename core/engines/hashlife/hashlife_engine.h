#pragma once

#include "engines/engine_base.h"
#include "engines/hashlife/evolver.h"
#include "engines/hashlife/tree_bridge.h"

namespace lifeboat {

/// Runs the endless plane as a quadtree that remembers the future of each distinct square.
/// What it has learnt outlasts edits and loads, as long as the rule stays the same.
class HashLifeEngine final : public EngineBase {
public:
    explicit HashLifeEngine(EngineOptions options) : threads_(options.threads) {}

    std::string_view name() const override { return "hashlife"; }
    void edit(const Pattern& erased, const Pattern& added) override;
    Pattern cells() override { return copy_ ? *copy_ : patternOf(root_); }

private:
    struct Memory {
        Memory(const Rule& forRule, bool hasSecondCore)
            : rule(forRule), kernel(kernelFor(forRule)), store(*kernel, hasSecondCore),
              evolver(store, *kernel, hasSecondCore) {}

        Rule rule;
        std::shared_ptr<const Kernel> kernel;
        hashlife::NodeStore store;
        hashlife::TreeBridge bridge{store, *kernel};
        hashlife::Evolver evolver;
    };

    /// A square about centre_. Growing and shrinking keep that point, and so the pattern's lattice.
    struct Square {
        int level = 0;
        Id id = 0;
    };

    void loadCells(const Pattern& pattern) override;
    Generation step(Generation limit, const Watch& watch) override;

    bool hasMemory() const { return memory_ && !memory_->store.isSpoilt(); }
    void plant(const Pattern& pattern);
    Square doubled(Square square);
    Square trimmed(Square square);
    Square evolved(int log2, const Watch& watch);
    bool isWithinLimit(Square square);
    Pattern patternOf(Square square);
    Pattern patternAt(Square square, WideCoord x, WideCoord y);

    int threads_;
    std::unique_ptr<Memory> memory_;
    Square root_;
    /// The same cells, taken before a collection, so that a cancel need not wait for it to end.
    std::optional<Pattern> copy_;
    Point centre_;
    /// Steps double from a short one, so that a cancelled run keeps most of its generations.
    int longestStep_ = 0;
};

} // namespace lifeboat

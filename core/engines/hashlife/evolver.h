#pragma once

#include "engine_base.h"
#include "hashlife/node_store.h"

namespace lifeboat::hashlife {

/// One step of Gosper's recursion. It collects garbage whenever the store gets crowded.
class Evolver {
public:
    static constexpr int highestLevel = 67;

    struct Step {
        int log2 = 0;
        /// Only a single generation can start at an odd one under a rule that alternates.
        bool odd = false;
    };

    /// `kept` also survives collections.
    Evolver(NodeStore& store, const Kernel& kernel, Step step, const Watch& watch,
            NodeStore::Root kept);

    /// The central half of a square of level 7 or more, one step on. The step is at most a
    /// quarter of its side. Throws Cancelled when the watch expires, and OutOfMemory; the
    /// results found so far are remembered.
    Id evolve(int level, Id square);

private:
    /// The recursion has at most one call at each level. Its ids live here, where a collection
    /// can find and renumber them.
    struct Frame {
        Id square = 0;
        std::array<Id, 9> parts{};   ///< One level down.
        std::array<Id, 9> results{}; ///< Of the parts; two levels down.
        int done = 0;
    };

    bool takesFullStep(int level) const { return level - 2 <= step_.log2; }
    Id recalled(int level, const Branch& branch) const;
    void remember(int level, Branch& branch, Id result) const;

    Id compute(int level, Id square);
    void splitInNine(int level);
    template <int PartCount>
    void evolveParts(int level);
    void evolveSmallest(Frame& frame, unsigned missing);
    Id centreOf(int level, const Quad& quarters);
    void pause(int level);

    NodeStore& store_;
    const Kernel& kernel_;
    Step step_;
    std::uint8_t stepKey_;
    const Watch& watch_;
    NodeStore::Root kept_;
    int top_ = 0;
    unsigned calls_ = 0;
    std::array<Frame, highestLevel + 1> frames_;
};

} // namespace lifeboat::hashlife

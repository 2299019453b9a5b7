#pragma once

#include "engines/hashlife/node_store.h"

#include <random>

namespace lifeboat::hashlife {

struct Step {
    StepKey key() const { return static_cast<StepKey>(1 + 2 * log2 + (odd ? 1 : 0)); }

    int log2 = 0;
    /// Only a single generation can start at an odd one under a rule that alternates.
    bool odd = false;
};

/// Gosper's recursion on one thread, over a batch of squares at a time, so that their waits for
/// memory overlap.
class Recursion {
public:
    virtual ~Recursion() = default;

protected:
    static constexpr int largestBatch = kernel::largestBatch;

    /// The recursion has at most one call at each level. Its ids live here, where a collection
    /// can find and renumber them.
    struct Call {
        int count = 0;
        std::array<Id, largestBatch> squares;
        int partCount = 0;
        std::array<Id, 9 * largestBatch> parts;   ///< One level down, at any pause.
        std::array<Id, 9 * largestBatch> results; ///< Of the parts; two levels down.
        /// The parts that the call below is working on, for reporting progress.
        int busyFrom = 0;
        int busyTo = 0;
    };

    Recursion(NodeStore& store, const Kernel& kernel, Writer writer)
        : store_(store), kernel_(kernel), writer_(writer) {}

    /// The central half of a square, one step on. For `narrowLevels` from the square's own
    /// down, it takes one square at a time, in a random order.
    Id run(int level, Id square, Step step, int narrowLevels = 0);
    bool takesFullStep(int level) const { return level - 2 <= step_.log2; }

    /// Comes before each batch, when all the ids in use are in the calls from `level` up.
    virtual void beforeBatch(int level) = 0;
    /// Some table is full. It comes in mid-batch, so ids must stay as they are. Either hook may
    /// throw, to give up.
    virtual void makeRoom() = 0;

    NodeStore& store_;
    const Kernel& kernel_;
    std::vector<Call> calls_;
    int top_ = 0; ///< The level of the call whose one part is the whole square.
    Step step_;
    int batch_ = 1;
    /// Counts the squares that the other thread has finished first.
    std::int64_t forestalled_ = 0;

private:
    Id recalled(bool full, BranchTable::View table, Id id) const {
        return full ? table.full(id).load(std::memory_order_acquire)
                    : table.shortSteps(id).recall(step_.key());
    }
    void answer(int level, BranchTable::Request* end);
    Id patchWith(const Word* cells, Hash hash);

    void compute(int level);
    void computeBranches(int level);
    void computeSmallest();
    void splitInNine(int level);
    void evolveParts(int level, int count);
    void joinInFour(int level);
    void takeCentres(int level);

    Writer writer_;
    const int smallestBranch_ = store_.patchLevel() + 1;
    std::array<BranchTable::Request, 5 * largestBatch> requests_{};
    int lowestNarrow_ = 0;
    std::minstd_rand random_;
    /// Where a square is in its batch, by its id's last bits. Any entry may be out of date.
    std::array<std::uint8_t, 1024> placeInBatch_{};
};

} // namespace lifeboat::hashlife

#pragma once

#include "analysis/inquiry/inquiry.h"
#include "engines/engine.h"

#include <optional>

namespace lifeboat {

/// The engine of an analysis. It pays for its work from the inquiry's meter, and runs the cells
/// among the inquiry's walls, which its snapshots leave out. It throws as WorkMeter::spend() does.
class MeteredEngine {
public:
    /// Of one operation, in the units of WorkMeter.
    struct Cost {
        Count perLeaf = 0;
        Count perChangingLeaf = 0;
    };

    MeteredEngine(const Topology& topology, Inquiry& inquiry);
    /// One for the endless plane, with no walls.
    static MeteredEngine inTheOpen(Inquiry& inquiry);

    void load(const Snapshot& snapshot);
    void advance(Generation count);

    const Snapshot& snapshot();
    Generation generation() const { return engine_->generation(); }
    Count population();
    Inquiry& inquiry() const { return inquiry_; }
    const Walls& walls() const { return walls_; }

    /// How far `start` has moved, if just its cells are here again, in the same phase of the rule.
    /// What has moved will go on alike only if no wall is in its way.
    std::optional<Point> recurrence(const Snapshot& start);

private:
    void measureIfStale();
    void pay(Cost cost, Count times = 1);
    /// False if no wall is near enough to matter for so long.
    bool advanceAmongWalls(Generation count);

    Inquiry& inquiry_;
    bool isLife_; ///< The engines have a faster way to run it.
    Walls walls_;
    std::unique_ptr<Engine> engine_;
    std::unique_ptr<Engine> wallEngine_;
    std::optional<Snapshot> snapshot_;
    std::optional<Count> population_;

    // The world when it was last measured, by which its work is reckoned.
    Snapshot measured_;
    Count leaves_ = 0;
    Count changingLeaves_ = 0;
    Generation loadedAt_ = 0;
};

} // namespace lifeboat

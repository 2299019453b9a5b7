#pragma once

#include "rules/snapshot.h"

namespace lifeboat {

/// Keeps a moving object in sight from frame to frame, however far apart the frames are. It is a
/// value.
class ShipTracker {
public:
    ShipTracker() = default;
    ShipTracker(const Rect& ship, Generation now) : first_{ship, now}, last_(first_) {}

    /// Finds the ship in this world. If it is lost, the whole pattern takes its place.
    void update(const Snapshot& world);

    const Rect& area() const { return last_.area; }
    Generation generation() const { return last_.generation; }

private:
    struct Sighting {
        Rect area;
        Generation generation = 0;
    };

    Sighting first_;
    Sighting last_;
};

} // namespace lifeboat

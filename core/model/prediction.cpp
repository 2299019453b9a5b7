#include "model/prediction.h"

#include "pattern/effort.h"

namespace lifeboat {

Frame predicted(Frame frame, std::span<const PendingVerb> pending) {
    Scene scene = frame.scene();
    quickly([&] {
        for (const PendingVerb& each : pending)
            if (each.isQuick)
                scene = each.verb(scene).appliedTo(scene);
        return true;
    });
    frame.snapshot = scene.world;
    frame.selection = scene.selection;

    constexpr RevisionId provisional = RevisionId{1} << 63;
    for (const PendingVerb& each : pending) {
        if (each.mayEdit) {
            frame.revision = frame.head = provisional | each.number;
            frame.revisedAt = frame.furthest = scene.world.generation;
            frame.earliest = std::min(frame.earliest, frame.furthest);
            frame.undoLabel = each.label;
            frame.redoLabel.clear();
        }
    }
    return frame;
}

} // namespace lifeboat

#include "editing/grabbing.h"

#include "analysis/inquiry/walls.h"
#include "analysis/object_at.h"
#include "editing/marks.h"
#include "editing/shapes.h"
#include "pattern/proximity.h"

namespace lifeboat {

std::optional<Pattern> objectGrabbedAt(const Snapshot& world, Point cell, std::size_t most) {
    const Topology& edges = world.topology;
    if (!hasMarks(world.rule) && !edges.wrapsSimply())
        return clusterAt(world.pattern, cell, most);

    constexpr Coord reach = 700;
    const Rect view = Rect::spanning(cell, cell).grown(reach);
    auto inOnePiece =
        clusterAt(lifeOf({world.pattern.cropped(view), world.rule}).pattern, cell, most);
    if (!inOnePiece || !edges.wrapsSimply() ||
        edges.bounds().grown(-interactionRange).contains(inOnePiece->bounds()))
        return inOnePiece;
    const auto whole = clusterAt(lifeOf(surroundings(world, view)).pattern, cell, most);
    return whole ? std::optional(wrapped(*whole, edges)) : std::nullopt;
}

Pattern maskHugging(const Pattern& cells, const Snapshot& world) {
    return hasMarks(world.rule) ? cells.mapped([](State) { return State{1}; })
                                : withHalo(cells).cropped(world.topology.bounds());
}

} // namespace lifeboat

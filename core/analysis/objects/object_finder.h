#pragma once

#include "analysis/objects/course.h"
#include "analysis/species.h"

#include <map>

namespace lifeboat {

/// One periodic object, as it is at some generation.
struct Object {
    /// What all objects with these very cells share.
    struct Form {
        Cycle cycle;
        Course course;
        Species species;
        std::string code; ///< Equal for the forms of one species; empty if that is not known.
    };

    Cells cellsAfter(Generation age) const {
        return translatedCells(form->cycle.cellsAfter(age), origin);
    }
    Course course() const { return form->course.translated(origin); }

    std::shared_ptr<const Form> form;
    Point origin;
};

/// Tells which objects a group of cells is made of, by running it alone. It remembers each shape,
/// so a field of ash costs little more than its few kinds. One thread at a time may call it.
class ObjectFinder {
public:
    explicit ObjectFinder(Inquiry& inquiry);

    /// nullopt if the cells, alone on the plane, do not recur within `maxPeriod`.
    std::optional<std::vector<Object>> onPlane(const Cells& cells, Generation generation,
                                               Generation maxPeriod);
    /// The same for cells at a wall or at the edge of a world, which must stay where they are.
    std::optional<std::vector<Object>> atEdge(const Cells& cells, const Topology& topology,
                                              Generation generation, Generation maxPeriod);

private:
    struct Known {
        std::vector<Object> objects; ///< Empty if it did not recur.
        Generation generations = 0;  ///< Its period, or how long it was tried for.
    };

    Known examine(const Cells& cells, Generation parity, Generation maxPeriod);
    Object makeObject(const Cycle& cycle, Generation generation, bool needsEdge) const;

    Inquiry& inquiry_;
    MeteredEngine engine_;
    /// By parity, and by cells with the first at the origin.
    std::array<std::map<Cells, Known>, 2> known_;
};

/// Counts the objects by species, commonest first, with their cells `age` generations on.
std::vector<Tally> tallyObjects(const std::vector<Object>& objects, Generation age,
                                const Topology& topology);

} // namespace lifeboat

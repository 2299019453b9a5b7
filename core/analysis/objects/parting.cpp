#include "analysis/objects/parting.h"

#include <bit>

namespace lifeboat {

namespace {

/// Courses that keep pace.
using Fleet = std::vector<Course>;

/// A fleet halved again and again, with a course round each part, so that a ship is compared with
/// few of its members.
class FleetTree {
public:
    /// It suits ships that keep pace with `passer`.
    FleetTree(Fleet fleet, const Course& passer, WorkMeter& meter)
        : members_(std::move(fleet)), hulls_(members_), laneAxis_(passer.laneAxis(members_[0])),
          meter_(meter) {
        meter.spend(members_.size() * std::bit_width(members_.size()) * Course::costToCompare);
        divide(0, members_.size());
    }

    std::optional<Generation> partedFor(const Course& ship, Generation atMost) const {
        return partedFor(ship, atMost, 0, members_.size());
    }

    bool membersAreApart() const {
        return std::ranges::all_of(members_, [&](const Course& member) {
            return partedFor(member, Course::always).has_value();
        });
    }

private:
    void divide(std::size_t first, std::size_t last) {
        if (last - first < 2)
            return;
        const std::size_t middle = (first + last) / 2;
        const std::span part(members_.data() + first, last - first);
        const int axis = axisToCut(part);
        std::ranges::nth_element(part, part.begin() + (middle - first), {},
                                 [&](const Course& course) { return course.lowEnd(axis); });
        divide(first, middle);
        divide(middle, last);
        hulls_[middle] = hullOf(first, middle).united(hullOf(middle, last));
    }

    /// Into lanes first, as a ship is clear of all but its own.
    int axisToCut(std::span<const Course> part) const {
        const auto spread = [&](int axis) {
            const auto [least, most] = std::ranges::minmax_element(
                part, {}, [&](const Course& course) { return course.lowEnd(axis); });
            return most->lowEnd(axis) - least->lowEnd(axis);
        };
        constexpr Coord laneWidth = 4;
        if (laneAxis_ && spread(*laneAxis_) > laneWidth)
            return *laneAxis_;
        return spread(0) > spread(1) ? 0 : 1;
    }

    const Course& hullOf(std::size_t first, std::size_t last) const {
        return last - first == 1 ? members_[first] : hulls_[(first + last) / 2];
    }

    std::optional<Generation> partedFor(const Course& ship, Generation atMost, std::size_t first,
                                        std::size_t last) const {
        meter_.spend(Course::costToCompare);
        const auto parted = ship.partedFor(hullOf(first, last));
        if (parted >= atMost)
            return atMost;
        if (last - first == 1)
            return &ship == &members_[first] ? atMost : parted;
        const std::size_t middle = (first + last) / 2;
        const auto half = partedFor(ship, atMost, first, middle);
        return half ? partedFor(ship, *half, middle, last) : std::nullopt;
    }

    Fleet members_;
    Fleet hulls_; ///< That of a part is at the index where the part is cut, which no other shares.
    std::optional<int> laneAxis_;
    WorkMeter& meter_;
};

/// Smallest first.
std::vector<Fleet> fleetsOf(const std::vector<Course>& courses) {
    std::vector<Fleet> fleets;
    for (const Course& course : courses) {
        auto fleet = std::ranges::find_if(
            fleets, [&](const Fleet& f) { return f[0].keepsPaceWith(course); });
        if (fleet == fleets.end())
            fleet = fleets.emplace(fleet);
        fleet->push_back(course);
    }
    std::ranges::stable_sort(fleets, {}, [](const Fleet& fleet) { return fleet.size(); });
    return fleets;
}

/// Whether the walls can be cut into blocks that each pass the test, which is told if its block is
/// one cell.
bool allWallsPass(const Pattern& walls, Inquiry& inquiry,
                  const std::function<bool(const Course&, bool)>& test) {
    if (walls.empty())
        return true;
    constexpr Count costOfCut = 5000;
    inquiry.meter.spend(costOfCut);
    Rect half = walls.bounds();
    const bool isOneCell = half.width == 1 && half.height == 1;
    if (test(Course(half, inquiry.reach), isOneCell))
        return true;
    if (isOneCell)
        return false;
    (half.width > half.height ? half.width : half.height) /= 2;
    const Pattern some = walls.cropped(half);
    return allWallsPass(some, inquiry, test) && allWallsPass(walls.without(some), inquiry, test);
}

} // namespace

std::optional<Generation> allPartedFor(const std::vector<Object>& objects, Generation atMost,
                                       Inquiry& inquiry) {
    std::optional<Generation> parted = atMost;
    std::vector<Course> courses;
    std::ranges::transform(objects, std::back_inserter(courses), &Object::course);
    const std::vector<Fleet> fleets = fleetsOf(courses);
    for (auto fleet = fleets.begin(); fleet != fleets.end(); ++fleet) {
        for (auto larger = fleet + 1; larger != fleets.end() && parted; ++larger) {
            const FleetTree tree(*larger, fleet->front(), inquiry.meter);
            for (auto ship = fleet->begin(); ship != fleet->end() && parted; ++ship)
                parted = tree.partedFor(*ship, *parted);
        }
    }
    for (const Object& object : objects) {
        if (parted && object.form->species.moves())
            parted = partedFromWalls(object.course(), *parted, inquiry);
    }
    return parted;
}

bool fleetsAreLoose(const std::vector<Course>& courses, WorkMeter& meter) {
    return std::ranges::all_of(fleetsOf(courses), [&](const Fleet& fleet) {
        return FleetTree(fleet, fleet[0], meter).membersAreApart();
    });
}

std::optional<Generation> partedFromWalls(const Course& ship, Generation atMost, Inquiry& inquiry) {
    const auto isParted = [&](const Course& wall, bool isOneCell) {
        const auto parted = ship.partedFor(wall);
        if (parted && isOneCell)
            atMost = std::min(atMost, *parted);
        return parted >= atMost;
    };
    return allWallsPass(inquiry.walls.cells, inquiry, isParted) ? std::optional(atMost)
                                                                : std::nullopt;
}

bool wallsEscape(const Course& one, const Course& other, Inquiry& inquiry) {
    return allWallsPass(inquiry.walls.cells, inquiry,
                        [&](const Course& wall, bool) { return wall.escapes(one, other); });
}

} // namespace lifeboat

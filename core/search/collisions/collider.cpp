#include "search/collisions/collider.h"

#include "base/error.h"

namespace lifeboat {

Collider::Phase::Phase(Cells alive) : cells(std::move(alive)) {
    for (const Cell& cell : cells)
        box = box.united({cell.position.x - 1, cell.position.y - 1, 3, 3});
    states.resize(box.width * box.height);
    touched.resize(states.size());
    for (const Cell& cell : cells) {
        states[indexOf(cell.position)] = cell.state;
        for (int i = 0; i < 9; ++i) {
            if (const Point near = cell.position + offsetInBlock(i); !touches(near)) {
                touched[indexOf(near)] = true;
                halo.push_back(near);
            }
        }
    }
}

Collider::Collider(const std::vector<Cells>& phases, Point shift)
    : phases_(phases.begin(), phases.end()), shift_(shift) {}

Collider Collider::of(const Snapshot& pattern, const std::string& name, Progress& progress) {
    const Rect box = pattern.pattern.bounds();
    if (box.empty())
        throw Error(name + " has no live cells");
    if (pattern.pattern.population() > mostCells || std::max(box.width, box.height) > longestSide)
        throw Error(name + " is too large: the limits are " + withThousands(mostCells) +
                    " cells, and " + std::to_string(longestSide) + " on a side");
    std::optional<Cycle> cycle;
    try {
        Inquiry inquiry{pattern.rule, WorkMeter(progress, Count{1'000'000'000})};
        MeteredEngine engine({}, inquiry);
        cycle = findCycle(pattern, longestPeriod, engine);
    } catch (const BudgetSpent&) {
        cycle.reset();
    }
    if (!cycle)
        throw Error(name + " is not a still life, an oscillator or a spaceship in " +
                    pattern.rule.toString() + ": it does not repeat within " +
                    std::to_string(longestPeriod) + " generations");
    return {cycle->phases, cycle->shift};
}

Collider Collider::turned(Isometry isometry) const {
    std::vector<Cells> phases;
    for (const Phase& phase : phases_)
        for (Cell& cell : phases.emplace_back(phase.cells))
            cell.position = isometry(cell.position);
    return {phases, isometry(shift_)};
}

std::pair<const Collider::Phase&, Point> Collider::phaseAt(Generation age) const {
    const Generation laps = age / period() - (age % period() < 0 ? 1 : 0);
    return {phases_[age - laps * period()], {shift_.x * laps, shift_.y * laps}};
}

Cells Collider::cellsAt(Generation age) const {
    const auto [phase, moved] = phaseAt(age);
    return translatedCells(phase.cells, moved);
}

Rect Collider::reachAt(Generation age) const {
    const auto [phase, moved] = phaseAt(age);
    return phase.box.translated(moved);
}

Rect Collider::envelope() const {
    Rect all;
    for (Generation age = 0; age < period(); ++age)
        all = all.united(
            reachAt(age).translated({-shift_.x * age / period(), -shift_.y * age / period()}));
    return all.grown(1); // For the rounding.
}

bool Collider::interact(const Pose& one, const Pose& other, const Rule& rule,
                        Generation generation) {
    const auto placed = [](const Pose& pose, Generation later) {
        const auto [phase, moved] = pose.collider.phaseAt(pose.age + later);
        return std::pair(&phase, moved + pose.offset);
    };
    const auto [a, aAt] = placed(one, 0);
    const auto [b, bAt] = placed(other, 0);
    if (!a->box.translated(aAt).intersects(b->box.translated(bAt)))
        return false;
    if (a->halo.size() > b->halo.size())
        return interact(other, one, rule, generation);
    const auto [nextA, nextAAt] = placed(one, 1);
    const auto [nextB, nextBAt] = placed(other, 1);
    for (const Point near : a->halo) {
        const Point cell = near + aAt;
        if (!b->touches(cell - bAt))
            continue;
        std::array<State, 9> block{};
        for (int i = 0; i < 9; ++i)
            block[i] =
                std::max(a->at(near + offsetInBlock(i)), b->at(cell - bAt + offsetInBlock(i)));
        const State ofA = nextA->at(cell - nextAAt);
        const State ofB = nextB->at(cell - nextBAt);
        if ((ofA != 0 && ofB != 0) || rule.next(block, generation) != std::max(ofA, ofB))
            return true;
    }
    return false;
}

} // namespace lifeboat

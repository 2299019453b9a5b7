#include "engines/reference/field.h"

#include "pattern/pattern_builder.h"

namespace lifeboat::immutable {

Cell Cell::live(const std::array<Cell, 8>& around, const Rule& rule, Generation generation) const {
    return Cell(
        rule.next({around[0].state_, around[1].state_, around[2].state_, around[3].state_, state_,
                   around[4].state_, around[5].state_, around[6].state_, around[7].state_},
                  generation));
}

// One cell, or two halves of which the first has count / 2 cells.
struct Field::Tree {
    static TreePtr of(const Cell& only) { return std::make_shared<const Tree>(Tree{only, {}, {}}); }
    static TreePtr of(const TreePtr& left, const TreePtr& right) {
        return std::make_shared<const Tree>(Tree{Cell(), left, right});
    }
    static TreePtr build(Coord start, Coord count, const std::function<Cell(Coord)>& cellAt) {
        const Coord half = count / 2;
        return count == 1
                   ? of(cellAt(start))
                   : of(build(start, half, cellAt), build(start + half, count - half, cellAt));
    }

    Cell at(Coord index, Coord count) const {
        const Coord half = count / 2;
        if (count == 1)
            return cell;
        return index < half ? first->at(index, half) : second->at(index - half, count - half);
    }
    TreePtr with(Coord index, Coord count, const Cell& replacement) const {
        const Coord half = count / 2;
        if (count == 1)
            return of(replacement);
        return index < half ? of(first->with(index, half, replacement), second)
                            : of(first, second->with(index - half, count - half, replacement));
    }
    void visit(Coord start, Coord count, const std::function<void(Coord, Cell)>& see) const {
        if (count == 1)
            return see(start, cell);
        first->visit(start, count / 2, see);
        second->visit(start + count / 2, count - count / 2, see);
    }

    const Cell cell;
    const TreePtr first;
    const TreePtr second;
};

Field::Field(const Topology& topology, const Pattern& pattern)
    : topology_(topology), bounds_(topology.bounds()),
      cells_(Tree::build(0, area(), [&](Coord i) { return Cell(pattern.at(positionOf(i))); })) {}

Field::Field(TreePtr cells, const Topology& topology)
    : topology_(topology), bounds_(topology.bounds()), cells_(std::move(cells)) {}

Coord Field::indexOf(Point position) const {
    return (position.y - bounds_.y) * bounds_.width + position.x - bounds_.x;
}

Point Field::positionOf(Coord index) const {
    return bounds_.topLeft() + Point{index % bounds_.width, index / bounds_.width};
}

Cell Field::at(Point position) const {
    const std::optional<Point> inside = topology_.resolve(position);
    return inside ? cells_->at(indexOf(*inside), area()) : Cell();
}

Field Field::with(Point position, const Cell& cell) const {
    return {cells_->with(indexOf(position), area(), cell), topology_};
}

Field Field::live(const Rule& rule, Generation generation) const {
    const auto next = [&](Coord index) {
        const auto beside = [&](Coord x, Coord y) { return at(positionOf(index) + Point{x, y}); };
        return beside(0, 0).live({beside(-1, -1), beside(0, -1), beside(1, -1), beside(-1, 0),
                                  beside(1, 0), beside(-1, 1), beside(0, 1), beside(1, 1)},
                                 rule, generation);
    };
    return {Tree::build(0, area(), next), topology_};
}

Pattern Field::pattern() const {
    PatternBuilder builder;
    cells_->visit(0, area(), [&](Coord i, Cell cell) { builder.add(positionOf(i), cell.state()); });
    return builder.build();
}

} // namespace lifeboat::immutable

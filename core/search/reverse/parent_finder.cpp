#include "search/reverse/parent_finder.h"

#include <utility>

namespace lifeboat::reverse {
namespace {

constexpr Coord pieceSide = 12;

LiveCells common(const LiveCells& few, const LiveCells& many) {
    LiveCells both;
    std::ranges::copy_if(few, std::inserter(both, both.end()),
                         [&many](Point cell) { return many.contains(cell); });
    return both;
}

std::map<Point, Literal> variablesFor(const LiveCells& cells, Formula& formula) {
    std::map<Point, Literal> variables;
    for (const Point cell : cells)
        variables.emplace_hint(variables.end(), cell, formula.addVariable());
    return variables;
}

LiveCells chosenOf(const std::map<Point, Literal>& variables, const Formula& formula) {
    LiveCells live;
    for (const auto& [cell, literal] : variables)
        if (formula.isTrue(literal))
            live.insert(live.end(), cell);
    return live;
}

/// The squares of that side, every `stride` cells from `origin`, that have any of the cells.
std::vector<Rect> squaresOver(const LiveCells& cells, Coord side, Coord stride, Point origin) {
    const auto roundedDown = [stride](Coord place, Coord from) {
        return place - ((place - from) % stride + stride) % stride;
    };
    LiveCells corners;
    for (const Point cell : cells)
        for (Coord x = roundedDown(cell.x, origin.x); x + side > cell.x; x -= stride)
            for (Coord y = roundedDown(cell.y, origin.y); y + side > cell.y; y -= stride)
                corners.insert({x, y});
    std::vector<Rect> squares;
    squares.reserve(corners.size());
    for (const Point corner : corners)
        squares.push_back({corner.x, corner.y, side, side});
    return squares;
}

} // namespace

Literal ParentFinder::Layer::at(Point cell) const {
    if (const auto found = open.find(cell); found != open.end())
        return found->second;
    return known && known->contains(cell) ? alwaysTrue : alwaysFalse;
}

ParentFinder::ParentFinder(const Snapshot& target, const Deadline& deadline)
    : world_(target.topology), steps_{primeImplicants(target.rule, 1 - target.generation % 2),
                                      primeImplicants(target.rule, target.generation % 2)},
      deadline_(deadline) {}

LiveCells ParentFinder::cellsIn(const Rect& area) const {
    const Rect inside = area.intersected(world_.bounds());
    LiveCells cells;
    for (Coord x = inside.x; x < inside.right(); ++x)
        for (Coord y = inside.y; y < inside.bottom(); ++y)
            cells.insert(cells.end(), {x, y});
    return cells;
}

LiveCells ParentFinder::around(LiveCells cells, int margin) const {
    std::vector<Point> newest(cells.begin(), cells.end());
    for (int ring = 0; ring < margin; ++ring) {
        deadline_.check();
        for (const Point cell : std::exchange(newest, {}))
            for (int i = 0; i < 9; ++i)
                if (const auto near = world_.resolve(cell + offsetInBlock(i));
                    near && cells.insert(*near).second)
                    newest.push_back(*near);
    }
    return cells;
}

void ParentFinder::link(Formula& formula, const Layer& parent, const Layer& child, int depth,
                        const LiveCells& where) const {
    for (const Point cell : where) {
        std::array<Literal, 9> block{};
        for (int i = 0; i < 9; ++i) {
            const auto near = world_.resolve(cell + offsetInBlock(i));
            block[i] = near ? parent.at(*near) : alwaysFalse;
        }
        formula.addStep(steps_[depth % 2], block, child.at(cell));
    }
}

ParentFinder::Line ParentFinder::findAncestors(const LiveCells& child, int depth, int generations,
                                               const Allowance& allowed) const {
    LiveCells room = around(child, allowed.margin);
    if (generations == 1 && room.size() > allowed.cellsInOnePiece)
        return findInPieces(child, depth, room, allowed);
    Formula formula(deadline_);
    std::vector<Layer> layers{{.known = &child}};
    for (int back = 0; back < generations; ++back) {
        layers.push_back({.open = variablesFor(room, formula)});
        room = around(std::move(room), 1);
        link(formula, layers[back + 1], layers[back], depth + back, room);
    }
    Line line{.answer = formula.solve(allowed.conflictsPerCell * (std::ssize(room) + 1))};
    if (line.answer == Answer::Found)
        for (const Layer& layer : std::span(layers).subspan(1))
            line.ancestors.push_back(chosenOf(layer.open, formula));
    return line;
}

// The solver's time grows much faster than the area. So the child's cells are satisfied a square at
// a time, and only the choices near that square are made again: more of them, if that fails.
ParentFinder::Line ParentFinder::findInPieces(const LiveCells& child, int depth,
                                              const LiveCells& room,
                                              const Allowance& allowed) const {
    const LiveCells affected = around(room, 1);
    const int margin = allowed.margin;
    LiveCells satisfied;
    LiveCells parent;
    const auto mend = [&](const LiveCells& piece, int reach) {
        const LiveCells near = around(piece, reach);
        const LiveCells open = common(near, room);
        Formula formula(deadline_);
        const Layer layer{.known = &parent, .open = variablesFor(open, formula)};
        link(formula, layer, {.known = &child}, depth, common(around(near, 1), satisfied));
        if (formula.solve(allowed.conflictsPerCell * (std::ssize(open) + 1)) != Answer::Found)
            return false;
        for (const Point cell : open)
            parent.erase(cell);
        parent.merge(chosenOf(layer.open, formula));
        return true;
    };
    for (const Rect& square : squaresOver(affected, pieceSide, pieceSide, *affected.begin())) {
        const LiveCells piece = common(cellsIn(square), affected);
        satisfied.insert(piece.begin(), piece.end());
        if (!mend(piece, 2 + margin) && !mend(piece, 6 + margin) && !mend(piece, 10 + 2 * margin))
            return {.answer = Answer::GaveUp, .stuckAt = square};
    }
    return {.answer = Answer::Found, .ancestors = {parent}};
}

// Every cell in sight of the area is free, and nothing is asked of what the outermost ones become.
bool ParentFinder::provesOrphan(const LiveCells& target, const Rect& area,
                                std::int64_t conflicts) const {
    Formula formula(deadline_);
    const LiveCells where = cellsIn(area);
    link(formula, {.open = variablesFor(around(where, 1), formula)}, {.known = &target}, 0, where);
    return formula.solve(conflicts) == Answer::None;
}

void ParentFinder::thin(LiveCells& parent, const LiveCells& child, int depth, Coord side,
                        std::int64_t conflicts) {
    if (parent.empty())
        return;
    const Coord stride = side / 2 + 1;
    const Point shift{static_cast<Coord>(random_() % stride),
                      static_cast<Coord>(random_() % stride)};
    for (const Rect& square : squaresOver(parent, side, stride, *parent.begin() + shift))
        thinSquare(parent, child, depth, square, conflicts);
}

void ParentFinder::thinSquare(LiveCells& parent, const LiveCells& child, int depth,
                              const Rect& square, std::int64_t conflicts) const {
    const LiveCells room = cellsIn(square);
    std::size_t count =
        std::ranges::count_if(room, [&parent](Point cell) { return parent.contains(cell); });
    if (count == 0)
        return;
    Formula formula(deadline_);
    const Layer layer{.known = &parent, .open = variablesFor(room, formula)};
    link(formula, layer, {.known = &child}, depth, around(room, 1));
    std::vector<Literal> literals;
    literals.reserve(room.size());
    for (const auto& [cell, literal] : layer.open)
        literals.push_back(literal);
    const std::vector<Literal> moreThan = formula.addCounter(literals, count);
    while (count > 0) {
        formula.addClause({-moreThan[count - 1]});
        if (formula.solve(conflicts) != Answer::Found)
            return;
        LiveCells fewer = chosenOf(layer.open, formula);
        count = fewer.size();
        for (const Point cell : room)
            parent.erase(cell);
        parent.merge(fewer);
    }
}

} // namespace lifeboat::reverse

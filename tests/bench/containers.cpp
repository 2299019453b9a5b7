// Times the same soup in the mutable Grid, the immutable Field, and three containers of live cells.

#include "engines/reference/field.h"
#include "pattern/pattern_builder.h"
#include "pattern/soup.h"

#include <lifeboat/grid.h>

#include <chrono>
#include <cstdio>
#include <list>
#include <map>
#include <unordered_set>

namespace lifeboat {
namespace {

constexpr int side = 64;
constexpr int generations = 20;

using CellList = std::list<Point>;
using CellMap = std::map<Point, bool>;
using CellHashSet = std::unordered_set<Point, PointHash>;

bool has(const CellList& cells, Point cell) {
    return std::ranges::find(cells, cell) != cells.end();
}
bool has(const auto& cells, Point cell) {
    return cells.contains(cell);
}

void add(CellList& cells, Point cell) {
    if (!has(cells, cell))
        cells.push_back(cell);
}
void add(CellMap& cells, Point cell) {
    cells[cell] = true;
}
void add(CellHashSet& cells, Point cell) {
    cells.insert(cell);
}

Point positionOf(Point cell) {
    return cell;
}
Point positionOf(const CellMap::value_type& entry) {
    return entry.first;
}

Point beside(Point cell, int index) {
    return {(cell.x + side + index % 3 - 1) % side, (cell.y + side + index / 3 - 1) % side};
}

template <class Cells>
Cells nextOf(const Cells& live) {
    Cells candidates;
    for (const auto& entry : live)
        for (int i = 0; i < 9; ++i)
            add(candidates, beside(positionOf(entry), i));
    Cells next;
    for (const auto& entry : candidates) {
        const Point cell = positionOf(entry);
        int total = 0;
        for (int i = 0; i < 9; ++i)
            total += has(live, beside(cell, i)) ? 1 : 0;
        if (total == 3 || (total == 4 && has(live, cell)))
            add(next, cell);
    }
    return next;
}

using Clock = std::chrono::steady_clock;

struct Result {
    const char* name;
    Clock::duration time;
    std::size_t population;
};

template <class Cells>
Result runContainer(const char* name, const Pattern& soup) {
    Cells live;
    for (const Cell& cell : soup.cells())
        add(live, cell.position);
    const auto start = Clock::now();
    for (int i = 0; i < generations; ++i)
        live = nextOf(live);
    return {name, Clock::now() - start, live.size()};
}

Result runGrid(const Pattern& soup) {
    Grid grid(side, side, true);
    for (const Cell& cell : soup.cells())
        grid.set(static_cast<int>(cell.position.y), static_cast<int>(cell.position.x), true);
    const auto start = Clock::now();
    for (int i = 0; i < generations; ++i)
        grid.step();
    Result result{"mutable Grid", Clock::now() - start, 0};
    for (int i = 0; i < side * side; ++i)
        result.population += grid.get(i / side, i % side) ? 1 : 0;
    return result;
}

immutable::Field lived(const immutable::Field& field, int count) {
    return count == 0 ? field : lived(field.live({}, 0), count - 1);
}

Result runField(const Pattern& soup) {
    const Topology torus = Topology::torus(side, side);
    const immutable::Field first(torus, soup.translated(torus.bounds().topLeft()));
    const auto start = Clock::now();
    const immutable::Field last = lived(first, generations);
    return {"immutable Field", Clock::now() - start, std::size_t(last.pattern().population())};
}

int compareContainers() {
    const Pattern soup = makeSoup({0, 0, side, side}, 0.5, 1);
    const std::array results{runGrid(soup), runField(soup),
                             runContainer<CellHashSet>("live cells in a hash set", soup),
                             runContainer<CellMap>("live cells in a map", soup),
                             runContainer<CellList>("live cells in a list", soup)};
    std::printf("| %d×%d torus, %d generations | µs a generation | × Grid |\n|---|--:|--:|\n", side,
                side, generations);
    for (const Result& result : results) {
        if (result.population != results[0].population) {
            std::fprintf(stderr, "%s has a different population\n", result.name);
            return 1;
        }
        const std::chrono::duration<double, std::micro> time = result.time;
        std::printf("| %s | %.1f | %.0f |\n", result.name, time.count() / generations,
                    time / results[0].time);
    }
    return 0;
}

} // namespace
} // namespace lifeboat

int main() {
    return lifeboat::compareContainers();
}

#include "analysis/species.h"

#include <numeric>

namespace lifeboat {

std::string speedText(Point shift, Generation period, Lattice lattice) {
    if (shift == Point{})
        return {};
    std::vector<Coord> along{std::abs(shift.x), std::abs(shift.y)};
    if (lattice == Lattice::Hexagonal)
        along.push_back(std::abs(shift.x - shift.y));
    const auto [minor, major] = std::ranges::minmax(along);
    if (minor != 0 && minor != major) {
        return '(' + std::to_string(major) + ',' + std::to_string(minor) + ")c/" +
               std::to_string(period);
    }
    const Coord common = std::gcd(major, period);
    return (major == common ? "" : std::to_string(major / common)) + 'c' +
           (period == common ? "" : '/' + std::to_string(period / common));
}

} // namespace lifeboat

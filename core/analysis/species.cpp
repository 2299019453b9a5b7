#include "analysis/species.h"

#include <numeric>

namespace lifeboat {

std::string speedText(Point shift, Generation period) {
    const Coord major = std::max(std::abs(shift.x), std::abs(shift.y));
    const Coord minor = std::min(std::abs(shift.x), std::abs(shift.y));
    if (minor != 0 && minor != major) {
        return '(' + std::to_string(major) + ',' + std::to_string(minor) + ")c/" +
               std::to_string(period);
    }
    const Coord common = std::gcd(major, period);
    return (major == common ? "" : std::to_string(major / common)) + 'c' +
           (period == common ? "" : '/' + std::to_string(period / common));
}

} // namespace lifeboat

#include "formats/apgcode.h"

#include "base/ascii.h"
#include "base/error.h"
#include "formats/reading/cell_collector.h"
#include "formats/reading/lines.h"

#include <map>

namespace lifeboat {
namespace {

constexpr std::string_view base36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int bandHeight = 5;

Pattern decodeBands(std::string_view data) {
    CellCollector cells;
    Point next;
    for (std::size_t i = 0; i < data.size(); ++i) {
        const auto value = static_cast<Coord>(base36.find(data[i]));
        if (data[i] == 'z') {
            next = {0, next.y + bandHeight};
        } else if (data[i] == 'y') {
            if (++i == data.size())
                throw Error("an apgcode cannot end in y");
            next.x += 4 + static_cast<Coord>(base36.find(data[i]));
        } else if (data[i] == 'w' || data[i] == 'x') {
            next.x += data[i] == 'w' ? 2 : 3;
        } else {
            for (int row = 0; row < bandHeight; ++row)
                cells.addRun(next + Point{0, row}, (value >> row) & 1, 1);
            ++next.x;
        }
    }
    return cells.build();
}

void appendGap(std::string& data, Coord columns) {
    for (; columns >= 4; columns -= std::min<Coord>(columns, 39))
        data.append(1, 'y') += base36[std::min<Coord>(columns, 39) - 4];
    if (columns > 0)
        data += "0wx"[columns - 1];
}

} // namespace

bool looksLikeApgcode(std::string_view text) {
    if (skipPrefix(text, "ov_") || skipPrefix(text, "zz_"))
        return !text.empty() && !containsAnyOf(text, " ./");
    const bool hasKind = skipPrefix(text, "xs") || skipPrefix(text, "xp") ||
                         skipPrefix(text, "xq") || skipPrefix(text, "yl");
    return hasKind && takeNumber(text, 1) && skipPrefix(text, "_") && !text.empty() &&
           std::ranges::all_of(
               text, [](char c) { return isAsciiLetter(c) || isAsciiDigit(c) || c == '_'; });
}

Pattern decodeApgcode(std::string_view code) {
    if (!looksLikeApgcode(code))
        throw Error(quotedText(code) + " is not an apgcode");
    if (!hasPrefix(code, "x"))
        throw Error("this apgcode holds no cells: only those that start with xs, xp or xq do");
    std::string_view rest = code.substr(2);
    const Count number = *takeNumber(rest, UINT64_MAX);
    const std::string data = asciiLowered(rest.substr(1));
    if (containsAnyOf(data, "_"))
        throw Error("apgcodes with more than two states are not supported");
    Pattern cells = decodeBands(data);
    if (hasPrefix(code, "xs") && cells.population() != number)
        throw Error("the apgcode says " + toDecimal(number) + " cells but holds " +
                    toDecimal(cells.population()));
    return cells;
}

std::string apgcodeData(const Pattern& pattern) {
    const Rect bounds = pattern.bounds();
    if (std::max(bounds.width, bounds.height) > 1 << 20)
        throw Error("the pattern is too large for an apgcode");
    std::map<std::pair<Coord, Coord>, unsigned> columns; // By band, then by x.
    for (const Cell& cell : pattern.cells()) {
        const Point p = cell.position - bounds.topLeft();
        columns[{p.y / bandHeight, p.x}] |= 1U << (p.y % bandHeight);
    }
    std::string data;
    Point next;
    for (const auto& [place, value] : columns) {
        const auto [band, x] = place;
        data.append(static_cast<std::size_t>(band - next.y), 'z');
        appendGap(data, band == next.y ? x - next.x : x);
        data += base36[value];
        next = {x + 1, band};
    }
    return data.empty() ? "0" : data;
}

} // namespace lifeboat

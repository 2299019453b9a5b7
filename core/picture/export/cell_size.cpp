#include "picture/export/cell_size.h"

#include "base/error.h"

#include <bit>
#include <charconv>

namespace lifeboat {

CellSize CellSize::parse(std::string_view text) {
    const bool fraction = text.starts_with("1/");
    text.remove_prefix(fraction ? 2 : 0);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size()) {
        if (fraction && std::has_single_bit(number) && number <= coordLimit)
            return {1, std::countr_zero(number)};
        if (!fraction && number >= 1 && number <= mostPixels)
            return {static_cast<int>(number)};
    }
    throw Error("a cell size is from 1 to 1024 pixels, or one of 1/2, 1/4, 1/8 and so on");
}

std::string CellSize::toString() const {
    return shift > 0 ? "1/" + std::to_string(Coord{1} << shift) : std::to_string(pixels);
}

CellSize CellSize::fitting(const Rect& area, Coord width, Coord height, CellSize most) {
    while (most.shift < 62 && (most.span(area.width) > width || most.span(area.height) > height))
        most = most.smaller();
    return most;
}

WideCoord CellSize::span(Coord cells) const {
    // Shaded pixels may lie one off either way, and the first and last are partly filled.
    return shift > 0 ? (cells >> shift) + 4 : WideCoord{cells} * pixels;
}

} // namespace lifeboat

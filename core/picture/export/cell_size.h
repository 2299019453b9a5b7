#pragma once

#include "pattern/geometry.h"

#include <string>
#include <string_view>

namespace lifeboat {

/// How large a picture draws a cell: some pixels, or a fraction of one. At most one of the two
/// members differs from its default.
struct CellSize {
    static constexpr int mostPixels = 1024;

    /// Reads `8`, or `1/8` for eight cells to a pixel. Throws Error with the mistake.
    static CellSize parse(std::string_view text);
    std::string toString() const;

    /// The largest size, up to `most`, at which `area` fits that many pixels.
    static CellSize fitting(const Rect& area, Coord width, Coord height, CellSize most);
    /// The next size down: a pixel less, or half.
    CellSize smaller() const { return pixels > 1 ? CellSize{pixels - 1} : CellSize{1, shift + 1}; }

    /// The pixels that this many cells take, side by side.
    WideCoord span(Coord cells) const;

    friend bool operator==(const CellSize&, const CellSize&) = default;

    int pixels = 1;
    int shift = 0; ///< A pixel stands for 2^shift by 2^shift cells.
};

} // namespace lifeboat

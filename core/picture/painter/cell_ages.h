#pragma once

#include "pattern/raster.h"
#include "picture/theme.h"

namespace lifeboat {

/// For how many shown frames each visible cell has been alive, or dead. It drives the Age and
/// Changes styles. One thread at a time may use it.
class CellAges {
public:
    /// No colour depends on anything more than this many shown frames ago.
    static constexpr Generation memory = 48;

    /// Takes the cells of a shown frame. They age only if the generation is a new one.
    void update(const Viewport& viewport, const std::vector<std::uint8_t>& cells,
                Generation generation);

    /// One value a pixel, to look up in colours().
    const std::vector<std::uint8_t>& values() const { return ages_; }
    static ColourTable colours(const Theme& theme);

private:
    void moveTo(const Viewport& viewport, const std::vector<std::uint8_t>& cells);

    Viewport viewport_;
    Generation generation_ = 0;
    std::vector<std::uint8_t> ages_;
};

} // namespace lifeboat

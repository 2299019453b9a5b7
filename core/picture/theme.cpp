#include "picture/theme.h"

#include <cmath>

namespace lifeboat {

Theme Theme::make(CanvasStyle style, bool dark) {
    // High contrast tells things apart by lightness and by blue against orange, never red against
    // green.
    if (style == CanvasStyle::HighContrast)
        return dark ? Theme{style,      dark,       0xff000000, 0xff303030, 0xff383838,
                            0xffffffff, 0xff56b4e9, 0xffe69f00, 0xff0072b2, 0xfff0e442}
                    : Theme{style,      dark,       0xffffffff, 0xffc8c8c8, 0xffc4c4c4,
                            0xff000000, 0xff0072b2, 0xffe69f00, 0xff56b4e9, 0xffd55e00};
    return dark ? Theme{style,      dark,       0xff0e1623, 0xff070b12, 0xff1b2637,
                        0xff74e0c1, 0xfffff0a8, 0xffd9557b, 0xff4187e0, 0xffff8a55}
                : Theme{style,      dark,       0xfffcfbf8, 0xffe2e3e5, 0xffe7e7e4,
                        0xff17506e, 0xff0fa37f, 0xffe4607f, 0xff2b2f6b, 0xffe2590f};
}

ColourTable Theme::colours(const Rule& rule, int shift) const {
    ColourTable table;
    table.fill(live);
    table[0] = background;
    if (shift > 0) {
        // The faintest shade is well clear of the background, so that a lone glider stays in sight.
        for (int density = 1; density < 256; ++density) {
            const double strength = std::sqrt(std::min(density / 160.0, 1.0));
            table[density] = mix(background, live, static_cast<unsigned>(120 + 136 * strength));
        }
    } else if (rule.family() == Rule::Family::History) {
        table[2] = mix(background, old, 70);
        table[3] = born;
        table[4] = mix(background, died, 170);
        table[5] = accent;
        table[6] = 0xff808890;
    } else {
        const int dying = rule.stateCount() - 2;
        for (int step = 0; step < dying; ++step)
            table[step + 2] = mix(mix(old, died, 256 * step / dying), background,
                                  (dark ? 40 : 110) + (dark ? 140 : 90) * step / dying);
    }
    return table;
}

} // namespace lifeboat

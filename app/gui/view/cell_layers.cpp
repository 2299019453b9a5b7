#include "view/cell_layers.h"

#include "view/editor.h"

namespace lifeboat {

void CellLayers::render(const Editor& editor, double pixelRatio) {
    const Snapshot& world = editor.model.snapshot();
    const Theme& theme = editor.settings.theme;
    const Camera& camera = editor.navigator.camera();
    const RasterFrame frame = camera.frame();
    const std::vector<std::uint8_t> values = rasterise(world.pattern, frame);
    showsLife_ = std::ranges::any_of(values, [](std::uint8_t value) { return value != 0; });

    std::swap(cells_, earlier_);
    const bool showsAges =
        (theme.style == CanvasStyle::Age || theme.style == CanvasStyle::Changes) &&
        frame.shift == 0 && world.rule.stateCount() == 2;
    if (showsAges) {
        ages_.update(frame, values, world.generation);
        cells_.reset(frame, ages_.values(), CellAges::colours(theme));
    } else {
        ages_ = {};
        cells_.reset(frame, values, theme.colours(world.rule, frame.shift));
    }
    if (frame.shift > 0)
        cells_.boldenSpecks(values, theme.live);
    if (!world.topology.isPlane())
        cells_.fillOutside(world.topology.bounds(), theme.outside);
    tintMarks(editor);

    const double elapsed = std::exchange(sinceEarlier_, {}).seconds();
    if (editor.settings.reduceFlashing && editor.model.isRunning()) {
        constexpr double fadeSeconds = 0.25;
        cells_.fadeFrom(
            earlier_, static_cast<unsigned>(std::clamp(256 * elapsed / fadeSeconds, 16.0, 256.0)));
    }

    // Lines fade in as cells grow, so that zooming has no sudden change.
    const double strength = std::clamp((camera.scale() / pixelRatio - 4) / 6, 0.0, 1.0);
    const Colour minor = mix(theme.background, theme.grid, static_cast<unsigned>(256 * strength));
    const Colour major = mix(minor, theme.live, static_cast<unsigned>(18 * strength));
    const bool lined = editor.settings.gridLines && strength > 0;
    cells_.enlarge(camera, {minor, major, lined ? world.topology.bounds() : Rect{}}, image_);
}

void CellLayers::tintMarks(const Editor& editor) {
    const Theme& theme = editor.settings.theme;
    cells_.tint(editor.marks().births, theme.born, 110);
    cells_.tint(editor.marks().deaths, theme.died, 220);
    cells_.tint(editor.forecast.trail(), theme.old, 30);
    cells_.tint(editor.forecast.cells(), theme.dark ? theme.born : theme.old, 110);
    cells_.tint(editor.marks().highlighted, theme.accent, 256);

    const Sketch& sketch = editor.sketch();
    cells_.tint(sketch.edit.erased, theme.background, 216);
    cells_.tint(sketch.mask.value_or(editor.selection.mask()), theme.accent, 30);
    cells_.tint(sketch.edit.added, theme.accent, 230);
    if (editor.floating.isActive()) {
        const Edit landing = editor.floating.landing();
        cells_.tint(landing.erased, theme.background, 200);
        cells_.tint(landing.added, theme.accent, 230);
    }
}

} // namespace lifeboat

#pragma once

#include "model/verb.h"
#include "pattern/soup_recipe.h"

namespace lifeboat {

/// How the drawing tools draw.
struct Brush {
    State state = 1; ///< 0 erases.
    Symmetry symmetry = Symmetry::None;
    Rect mirror{}; ///< The mirrors cross in its middle.
};

enum class PasteMode {
    Or,   ///< Adds its live cells.
    Copy, ///< Also clears the rest of its box.
    Xor,  ///< Cells alive in both die.
};

/// All that can be done to a pattern and its selection. With its arguments, each is a Verb.
namespace verb {

/// A state that the rule lacks is drawn as state 1.
Change paint(const Scene& scene, const Pattern& cells, const Brush& brush);
Change floodFill(const Scene& scene, Point cell, const Brush& brush);
/// `cells` are in the states of `rule`. `box` holds them, with any margin that they were copied
/// with.
Change paste(const Scene& scene, const Pattern& cells, const Rule& rule, PasteMode mode,
             const Rect& box = {});
Change changeRule(const Scene& scene, const Rule& rule, const std::optional<Topology>& world);
Change changeWorld(const Scene& scene, const Topology& world);
/// Starts again with the cells as they are.
Change makeGenerationZero(const Scene& scene);
/// Starts again with nothing.
Change clear(const Scene& scene);
/// Likewise, on the endless plane.
Change clearToPlane(const Scene& scene);
/// A selection is filled in place. Otherwise the soup is a new start: a bounded world is filled
/// whole, and an endless one as far as it is in sight.
Change fillAtRandom(const Scene& scene, const SoupRecipe& recipe, const Rect& inSight);

Change select(const Scene& scene, const Pattern& mask);
/// Selects these live cells as whole objects, with what is selected already if `adds`.
Change grab(const Scene& scene, const Pattern& cells, bool adds);
/// Selects `kept` and the inside of an outline, exact to 2^shift cells.
Change selectOutline(const Scene& scene, const Pattern& kept, const std::vector<Point>& corners,
                     int shift);
Change selectAll(const Scene& scene);
Change shrinkSelection(const Scene& scene);

// These work on the selection.
Change erase(const Scene& scene);
Change crop(const Scene& scene);
Change move(const Scene& scene, Point by, bool copy);
Change orient(const Scene& scene, Orientation orientation);
/// Runs the selected cells on by themselves, or back. A rule with two phases moves by whole pairs.
Change advance(const Scene& scene, Generation count);
/// Runs all the others on, as if the selected ones were not there.
Change advanceOutside(const Scene& scene);
Change invert(const Scene& scene);
/// Repeats the box, so many times across and down.
Change tile(const Scene& scene, Point copies);
/// Throws Error unless tile() takes these.
Point checkedCopies(Point copies);

} // namespace verb

/// The verb with its arguments, which are copied.
template <class Function, class... Arguments>
Verb bound(Function function, const Arguments&... arguments) {
    return [=, function = std::move(function)](const Scene& scene) {
        return function(scene, arguments...);
    };
}

} // namespace lifeboat

#include "picture/export/storyboard.h"

#include "analysis/identify.h"
#include "base/error.h"
#include "engines/engine.h"

namespace lifeboat {
namespace {

/// Less than a full analysis gets, since a picture can be made without an answer.
constexpr Budget quickLook{.generations = 40'000, .work = 500'000'000};
/// How long a gun or a puffer is watched to frame it, so that some of its output shows.
constexpr int outputGenerations = 64;
constexpr int mostWarmUpPeriods = 256;

Rect framed(const Rect& cells, const Topology& topology) {
    const Rect area = (cells.empty() ? Rect{0, 0, 1, 1} : cells).grown(Storyboard::margin);
    return area.intersected(topology.bounds());
}

int usualFrames(const Identity& identity, Generation now) {
    if (identity.period > Storyboard::mostFrames)
        throw Error("one period is " + std::to_string(identity.period) +
                    " generations, and a GIF has at most 10,000 frames; choose a number of frames");
    if (identity.period > 0)
        return static_cast<int>(identity.period);
    const bool diesSoon = identity.kind == Identity::Kind::Dies && identity.settlesAt - now < 300;
    return diesSoon ? static_cast<int>(identity.settlesAt - now + 1) : 100;
}

/// All that the camera sees alive in that many frames.
Rect reachOf(const Storyboard& board, int frames, Progress& progress) {
    const auto engine = makeEngine();
    engine->load(board.start);
    Rect reach = engine->bounds();
    for (int frame = 1; frame < frames; ++frame) {
        Progress step(progress, 1.0 * frame / frames, (frame + 1.0) / frames);
        step.report(0);
        engine->advance(1, step);
        step.throwIfCancelled();
        const Rect bounds = engine->bounds();
        if (!bounds.empty())
            reach = reach.united(bounds.translated(-board.camera(frame)));
    }
    return reach;
}

/// The same storyboard some periods on, once the picture repeats; or as it is, if it never does.
Storyboard warmedUp(const Storyboard& first, int mostPeriods, Progress& progress) {
    Storyboard board = first;
    for (int period = 0; period < mostPeriods; ++period) {
        Progress step(progress, 1.0 * period / mostPeriods, (period + 1.0) / mostPeriods);
        const Snapshot next = advanced(board.start, board.period, &step);
        const Rect nextArea = board.area.translated(board.travel);
        board.seamless = next.pattern.cropped(nextArea) ==
                         board.start.pattern.cropped(board.area).translated(board.travel);
        if (board.seamless)
            return board;
        board.start = next;
        board.area = nextArea;
    }
    return first;
}

} // namespace

Point Storyboard::camera(int frame, int parts) const {
    const auto roundedDown = [&](Coord distance) {
        const Coord scaled = distance * parts * frame;
        return scaled / period - (scaled % period < 0 ? 1 : 0);
    };
    return {roundedDown(travel.x), roundedDown(travel.y)};
}

Storyboard planStill(const Snapshot& snapshot, const std::optional<Rect>& area) {
    const Rect asked = area.value_or(Rect()).intersected(snapshot.topology.bounds());
    return {snapshot, asked.empty() ? framed(snapshot.pattern.bounds(), snapshot.topology) : asked};
}

Storyboard planAnimation(const Snapshot& snapshot, const std::optional<Rect>& area,
                         std::optional<int> frames, Progress& progress) {
    Progress identifying(progress, 0, 0.4);
    Identity identity = identify(snapshot, &identifying, quickLook);
    if (!snapshot.topology.isPlane() && identity.shift != Point())
        identity = {}; // The camera stays within a world that has edges.

    Storyboard board = planStill(snapshot, area);
    board.frames = frames ? std::clamp(*frames, 1, Storyboard::mostFrames)
                          : usualFrames(identity, snapshot.generation);
    board.period = std::max<Generation>(identity.period, 1);
    board.travel = identity.shift;
    const bool loops = identity.period > 0 && board.frames % board.period == 0;
    if (!area) {
        Progress framing(progress, 0.4, 0.8);
        const bool emits = !frames && identity.period > 0 && !identity.repeats();
        board.area =
            framed(reachOf(board, std::max(board.frames, emits ? outputGenerations : 0), framing),
                   snapshot.topology);
    }
    // Whoever asks for a number of frames gets them from the generation that they gave.
    Progress warming(progress, 0.8, 1);
    return loops ? warmedUp(board, frames ? 1 : mostWarmUpPeriods, warming) : board;
}

} // namespace lifeboat

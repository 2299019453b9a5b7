#include "formats/codecs/codecs.h"
#include "formats/writing/runs.h"

#include <charconv>

namespace lifeboat {
namespace {

/// Appends whole runs, in lines of at most 70 columns.
class RunWriter {
public:
    RunWriter(std::string& text, bool manyStates) : text_(text), manyStates_(manyStates) {}

    void addCells(Coord count, State state) {
        if (!manyStates_)
            add(count, state == 0 ? 'b' : 'o');
        else if (state == 0)
            add(count, '.');
        else
            add(count, static_cast<char>('A' + (state - 1) % 24),
                state > 24 ? static_cast<char>('p' + (state - 25) / 24) : '\0');
    }

    void add(Coord count, char symbol, char prefix = 0) {
        if (count == 0)
            return;
        char run[24];
        char* end = count > 1 ? std::to_chars(run, run + 20, count).ptr : run;
        if (prefix)
            *end++ = prefix;
        *end++ = symbol;
        if (column_ + (end - run) > 70)
            breakLine();
        text_.append(run, static_cast<std::size_t>(end - run));
        column_ += end - run;
    }

private:
    void breakLine() {
        if (text_.size() > limits::bytes)
            throw tooVastToSpell();
        text_ += '\n';
        column_ = 0;
    }

    std::string& text_;
    bool manyStates_;
    std::ptrdiff_t column_ = 0;
};

/// Golly heeds this line only if it comes first.
std::string extensionLine(const Snapshot& snapshot) {
    const Rect bounds = snapshot.pattern.bounds();
    const Point usual =
        snapshot.topology.isPlane() ? Point{} : Point{-(bounds.width / 2), -(bounds.height / 2)};
    if (bounds.topLeft() == usual && snapshot.generation == 0)
        return {};
    return "#CXRLE Pos=" + std::to_string(bounds.x) + ',' + std::to_string(bounds.y) +
           (snapshot.generation > 0 ? " Gen=" + std::to_string(snapshot.generation) : "") + '\n';
}

} // namespace

std::string writeRle(const Snapshot& snapshot, const Metadata& metadata, Progress& progress) {
    const Rect bounds = snapshot.pattern.bounds();
    // Readers count from the corner, and those counts have the coordinates' limit.
    if (bounds.width > coordLimit || bounds.height > coordLimit)
        throw tooVastToSpell();
    std::string text =
        extensionLine(snapshot) + metadataLines(metadata, hashPrefixes) +
        "x = " + std::to_string(bounds.width) + ", y = " + std::to_string(bounds.height) +
        ", rule = " + RuleAndWorld{snapshot.rule, snapshot.topology}.toString() + '\n';
    RunWriter writer(text, snapshot.rule.stateCount() > 2);
    Point next = bounds.topLeft();
    forEachRun(snapshot.pattern, progress, [&](const Run& run) {
        writer.add(run.start.y - next.y, '$');
        writer.addCells(run.start.x - (run.start.y == next.y ? next.x : bounds.x), 0);
        writer.addCells(run.length, run.state);
        next = run.start + Point{run.length, 0};
    });
    writer.add(1, '!');
    text += '\n';
    return text;
}

} // namespace lifeboat

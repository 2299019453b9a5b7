// The formats that draw their cells: plaintext, and Life 1.05 with its blocks.

#include "formats/codecs/codecs.h"
#include "formats/reading/cell_collector.h"
#include "formats/writing/runs.h"

namespace lifeboat {
namespace {

constexpr std::string_view pictureAlphabet = ".O*o";
constexpr const char* pictureExpected = "a row of . and O or *";

bool isPictureRowOrEmpty(std::string_view line) {
    return line.empty() || isPictureRow(line);
}

void addPictureRow(CellCollector& cells, Point start, std::string_view row) {
    std::array<State, 1024> states;
    for (; !row.empty(); start.x += std::ssize(states)) {
        const std::string_view part = row.substr(0, states.size());
        std::ranges::transform(part, states.begin(), [](char c) { return c == '.' ? 0 : 1; });
        cells.addStates(start, {states.data(), part.size()});
        row.remove_prefix(part.size());
    }
}

/// Indentation is dropped, which would spoil a picture that has spaces for its dead cells.
class IndentCheck {
public:
    void add(std::string_view text, std::string_view row) {
        if (row.empty() || hasDots_)
            return;
        const std::string_view before(text.data(), row.data());
        const std::size_t indent = before.size() - (before.find_last_not_of(' ') + 1);
        hasDots_ = containsAnyOf(row, ".");
        ragged_ |= indent_.value_or(indent) != indent;
        indent_ = indent;
    }

    void finish(Reading& reading) const {
        reading.leaveLines();
        if (ragged_ && !hasDots_)
            throw Error("the rows are indented unevenly; dead cells must be dots, not spaces");
    }

private:
    std::optional<std::size_t> indent_;
    bool hasDots_ = false;
    bool ragged_ = false;
};

} // namespace

bool isPictureRow(std::string_view line) {
    return !line.empty() && std::ranges::all_of(line, [](char c) {
        return c == '.' || c == 'O' || c == '*' || c == 'o';
    });
}

PatternFile readPlaintext(Reading& reading, std::string_view body) {
    CellCollector cells;
    IndentCheck indents;
    Point start = reading.takeCorner().value_or(Point{});
    while (const auto row =
               reading.nextData(body, isPictureRowOrEmpty, pictureAlphabet, pictureExpected)) {
        start = reading.takeCorner().value_or(start);
        indents.add(reading.text(), *row);
        addPictureRow(cells, start, *row);
        ++start.y;
    }
    indents.finish(reading);
    return reading.finish(cells.build(), reading.ruleAndWorld());
}

PatternFile readLife105(Reading& reading, std::string_view body) {
    CellCollector cells;
    Point start;
    while (const auto row =
               reading.nextData(body, isPictureRow, pictureAlphabet, pictureExpected)) {
        start = reading.takeCorner().value_or(start);
        addPictureRow(cells, start, *row);
        ++start.y;
    }
    return reading.finish(cells.build(), reading.ruleAndWorld());
}

void writePlaintext(const Snapshot& snapshot, const Metadata& metadata, Output& output,
                    Progress& progress) {
    const Rect bounds = snapshot.pattern.bounds();
    if ((WideCoord{bounds.width} + 1) * bounds.height > WideCoord{output.limit()})
        throw tooVastToSpell();
    const std::string comments = metadataLines(metadata, {"!Name:", "!Author:", "!", true});
    // Programs know the format by its first character.
    output.add(comments.empty() ? "!Name:\n" : comments);
    Point next;
    const auto addDeadUpTo = [&](Point place) {
        for (; next.y < place.y; next = {0, next.y + 1}) {
            output.addRepeated('.', std::max<Coord>(bounds.width, 1) - next.x);
            output.add("\n");
        }
        output.addRepeated('.', place.x - next.x);
    };
    forEachRun(snapshot.pattern, output.limit(), progress, [&](const Run& run) {
        const Point start = run.start - bounds.topLeft();
        addDeadUpTo(start);
        output.addRepeated('O', run.length);
        next = start + Point{run.length, 0};
    });
    addDeadUpTo({0, std::max<Coord>(bounds.height, 1)});
}

} // namespace lifeboat

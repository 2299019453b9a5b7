#pragma once

#include "rules/snapshot.h"

#include <map>

namespace lifeboat {

/// A document with no thread, engine or tree: it keeps every generation of every undo step whole.
/// Its rules are Life and 345/2/4.
class NaiveDocument {
public:
    using Cells = std::map<Point, State>;
    struct World {
        Snapshot snapshot() const {
            Pattern pattern;
            for (const auto& [at, state] : cells)
                pattern = pattern.with(at, state);
            return {pattern, Rule::parse(decays ? "345/2/4" : "B3/S23"), {}, generation};
        }

        Cells cells{};
        bool decays = false;
        Generation generation = 0;
        int revision = 0;
    };

    const World& now() const { return line_.worlds[line_.at]; }
    /// As last edited, or as saved since.
    const World& edited() const { return isModified() ? lastEdit() : saved_; }
    bool isModified() const { return saved_.revision != lastEdit().revision; }
    void noteSaved(const World& world) { saved_ = world; }

    void change(const Cells& cells, bool decays, bool restarts = false) {
        if (cells == now().cells && decays == now().decays && (!restarts || line_.at == 0))
            return;
        const Line before = line_;
        line_.at = line_.editedAt = restarts ? 0 : line_.at;
        line_.worlds.resize(line_.at);
        line_.worlds.push_back({cells, decays, static_cast<Generation>(line_.at), ++revisions_});
        done_.emplace_back(before, line_);
        undone_.clear();
    }
    void step() {
        if (++line_.at == line_.worlds.size())
            line_.worlds.push_back(next(line_.worlds.back()));
    }
    void stepBack() { line_.at -= line_.at > 0 ? 1 : 0; }
    void undo() { travel(done_, undone_, &Step::first); }
    void redo() { travel(undone_, done_, &Step::second); }

private:
    struct Line {
        std::vector<World> worlds{World()};
        std::size_t at = 0;
        std::size_t editedAt = 0;
    };
    using Step = std::pair<Line, Line>;

    const World& lastEdit() const { return line_.worlds[line_.editedAt]; }

    void travel(std::vector<Step>& from, std::vector<Step>& to, Line Step::* side) {
        if (from.empty())
            return;
        line_ = from.back().*side;
        to.push_back(from.back());
        from.pop_back();
    }

    static World next(const World& world) {
        std::map<Point, int> neighbours;
        for (const auto& [at, state] : world.cells)
            for (Coord y = -1; y <= 1; ++y)
                for (Coord x = -1; x <= 1; ++x)
                    neighbours[at + Point{x, y}] += state == 1 && (x != 0 || y != 0) ? 1 : 0;
        World result{{}, world.decays, world.generation + 1, world.revision};
        for (const auto& [at, count] : neighbours) {
            const int state = world.cells.contains(at) ? world.cells.at(at) : 0;
            const bool born = count == (world.decays ? 2 : 3);
            const bool survives =
                world.decays ? count >= 3 && count <= 5 : count == 2 || count == 3;
            if ((state == 0 && born) || (state == 1 && survives))
                result.cells[at] = 1;
            else if (world.decays && (state == 1 || state == 2))
                result.cells[at] = static_cast<State>(state + 1);
        }
        return result;
    }

    Line line_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    World saved_;
    int revisions_ = 0;
};

} // namespace lifeboat

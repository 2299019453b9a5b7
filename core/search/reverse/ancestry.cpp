#include "search/reverse/ancestry.h"

#include "base/error.h"
#include "engines/engine.h"
#include "search/reverse/parent_finder.h"

#include <utility>

namespace lifeboat {
namespace {

using namespace reverse;

constexpr int usualMargin = 3;
constexpr int widestMargin = 8;
/// An orphan is small, so a proof takes in this much round the place where no parent would fit.
constexpr Coord orphanReach = 16;
/// Past these, solving several generations at once is slower than trying other parents.
constexpr std::size_t mostCellsTogether = 120;
constexpr int mostGenerationsTogether = 4;

void checkTarget(const Snapshot& target) {
    if (const Rule plain = target.rule.withoutMarks();
        plain != target.rule && canRunBackwards(plain))
        throw Error("marks do not run backwards, so change the rule to " + plain.toString() +
                    " first");
    if (!canRunBackwards(target.rule))
        throw Error("only rules of two states and range 1 run backwards, and " +
                    target.rule.toString() +
                    (target.rule.stateCount() > 2
                         ? " has " + std::to_string(target.rule.stateCount()) + " states"
                         : " looks beyond the eight nearest cells"));
    const Rect box = target.pattern.bounds();
    if (std::max(box.width, box.height) > AncestryRequest::longestSide ||
        box.width * box.height > AncestryRequest::largestArea)
        throw Error(std::to_string(box.width) + " × " + std::to_string(box.height) +
                    " cells are too many to run backwards: the limit is a box of 40,000, such as "
                    "200 × 200, with no side over 1,000");
}

/// Goes back a generation at a time, and thins each parent, since a dense one seldom has a parent
/// of its own. At a setback it takes back some steps, and tries them with more room and effort.
class AncestrySearch {
public:
    AncestrySearch(const Snapshot& target, const AncestryRequest& request, Progress& progress,
                   const std::function<void(const Ancestry&)>& tell)
        : target_(target), wanted_(request.generations), progress_(progress), tell_(tell),
          deadline_(request.timeLimit, progress), finder_(target, deadline_), line_(1) {
        for (const Cell& cell : target.pattern.cells())
            line_[0].insert(cell.position);
        best_ = line_;
    }

    Ancestry run() {
        try {
            result_.ending = search();
        } catch (const TimeIsUp&) {
            keepIfBest();
            result_.ending =
                bestDepth() == wanted_ ? Ancestry::Ending::Found : Ancestry::Ending::OutOfTime;
        }
        return result_;
    }

private:
    int depth() const { return static_cast<int>(line_.size()) - 1; }
    int bestDepth() const { return static_cast<int>(best_.size()) - 1; }
    int margin() const { return std::min(usualMargin + setbacks_, widestMargin); }
    /// It doubles at every other setback.
    std::int64_t effort() const { return std::int64_t{1} << std::min((setbacks_ + 1) / 2, 20); }

    ParentFinder::Allowance allowance() const {
        // Pieces are quick, but fail in a rule that leaves few choices.
        const std::int64_t scale = std::min<std::int64_t>(effort(), 4);
        return {.margin = margin(),
                .conflictsPerCell = 40 * effort(),
                .cellsInOnePiece = static_cast<std::size_t>(1000 * scale * scale)};
    }

    Ancestry::Ending search() {
        int together = 1;
        while (bestDepth() < wanted_) {
            const ParentFinder::Line tried = extend(std::exchange(together, 1));
            if (tried.answer == Answer::Found)
                continue;
            if (bestDepth() == 0 && holdsOrphan(tried.stuckAt))
                return Ancestry::Ending::GardenOfEden;
            if (depth() == 0 && tried.answer == Answer::None && margin() == widestMargin)
                return Ancestry::Ending::OutOfRoom;
            together = retreat();
        }
        return Ancestry::Ending::Found;
    }

    ParentFinder::Line extend(int generations) {
        // A parent that hugs its child is likely to be sparse, and is quickly found or ruled out.
        ParentFinder::Line found;
        if (setbacks_ == 0)
            found =
                finder_.findAncestors(line_.back(), depth(), generations, {.conflictsPerCell = 4});
        if (found.answer != Answer::Found)
            found = finder_.findAncestors(line_.back(), depth(), generations, allowance());
        if (found.answer != Answer::Found)
            return found;
        line_.insert(line_.end(), found.ancestors.begin(), found.ancestors.end());
        const bool isDeeper = depth() > bestDepth();
        keepIfBest();
        thinOldest();
        if (isDeeper)
            setbacks_ = 0;
        return found;
    }

    void thinOldest() {
        constexpr Coord quickSide = 7;
        constexpr Coord thoroughSide = 12;
        LiveCells& parent = line_.back();
        const LiveCells& child = line_[depth() - 1];
        finder_.thin(parent, child, depth() - 1, quickSide, 200);
        const int passes = depth() == wanted_ ? 2 : 4 + std::min(setbacks_, 4);
        for (int pass = 0; pass < passes; ++pass) {
            keepIfBest();
            const std::size_t before = parent.size();
            finder_.thin(parent, child, depth() - 1, thoroughSide, 1000);
            if (parent.size() == before)
                break;
        }
        keepIfBest();
    }

    /// Gives the number of generations to solve at once from where it has gone back to.
    int retreat() {
        const int steps = bestDepth() == 0 ? 0 : 1 + setbacks_ / 2 % bestDepth();
        ++setbacks_;
        line_.assign(best_.begin(), best_.end() - steps);
        const bool isSmall =
            line_.back().size() <= mostCellsTogether && steps < mostGenerationsTogether;
        return isSmall && setbacks_ % 2 == 0 ? steps + 1 : 1;
    }

    /// Looks near `suspect`, unless that is empty.
    bool holdsOrphan(const Rect& suspect) const {
        Rect area = target_.pattern.bounds().grown(margin() - usualMargin + 1);
        if (!suspect.empty())
            area = area.intersected(suspect.grown(orphanReach * effort()));
        return finder_.provesOrphan(line_[0], area, 30'000 * effort() * effort());
    }

    void keepIfBest() {
        if (depth() < bestDepth() ||
            (depth() == bestDepth() && line_.back().size() >= best_.back().size()))
            return;
        best_ = line_;
        result_.ancestors.clear();
        for (int back = 1; back <= depth(); ++back)
            result_.ancestors.push_back(checkedAncestor(back));
        progress_.report(std::max(progress_.fraction(), depth() / (wanted_ + 1.0)));
        if (tell_)
            tell_(result_);
    }

    Snapshot checkedAncestor(int back) const {
        Snapshot parent = target_;
        parent.pattern = Pattern::fromPoints(std::vector(line_[back].begin(), line_[back].end()));
        parent.generation = target_.generation - back;
        if (parent.generation < 0)
            parent.generation = -parent.generation % target_.rule.phases();
        const Snapshot& child = back == 1 ? target_ : result_.ancestors[back - 2];
        const auto engine = makeEngine("auto", {.threads = 1});
        engine->load(parent);
        Progress oneStep;
        engine->advance(1, oneStep);
        if (engine->snapshot().pattern != child.pattern)
            throw Error("the solver's answer does not run forward to the pattern; this is a fault "
                        "in Lifeboat");
        return parent;
    }

    const Snapshot& target_;
    const int wanted_;
    Progress& progress_;
    const std::function<void(const Ancestry&)>& tell_;
    const Deadline deadline_;
    ParentFinder finder_;
    std::vector<LiveCells> line_; ///< The target, then its ancestors as they are being tried.
    std::vector<LiveCells> best_; ///< The longest line so far.
    int setbacks_ = 0;            ///< Since that last grew.
    Ancestry result_;
};

} // namespace

bool canRunBackwards(const Rule& rule) {
    return rule.stateCount() == 2 && rule.neighbourhood().fitsBlock();
}

Ancestry findAncestry(const Snapshot& target, const AncestryRequest& request, Progress& progress,
                      const std::function<void(const Ancestry&)>& tell) {
    checkTarget(target);
    return AncestrySearch(target, request, progress, tell).run();
}

} // namespace lifeboat

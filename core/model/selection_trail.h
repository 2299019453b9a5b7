#pragma once

#include "model/timeline.h"
#include "model/verb.h"

namespace lifeboat {

/// The selection, and where it lay at recent revisions, so that it follows undo and redo.
class SelectionTrail {
public:
    /// A selection at one moment of a timeline.
    struct Mark {
        Selection selection{};
        RevisionId revision = 0;
        Generation generation = 0;
    };

    /// Cells are carried only until the world changes by other means.
    Mark at(const Timeline& timeline) const {
        const Mark now{
            {current_.selection.mask}, timeline.revision().id, timeline.now().generation};
        return now.revision == current_.revision && now.generation == current_.generation ? current_
                                                                                          : now;
    }

    /// A selection that carries cells continues the trail, and any other starts a new one.
    void set(const Mark& before, const Selection& selection, const Timeline& timeline) {
        current_ = {selection, timeline.revision().id, timeline.now().generation};
        earlier_.push_front(before);
        earlier_.push_front(current_);
        constexpr std::size_t mostMarks = 100;
        earlier_.resize(selection.carried ? std::min(earlier_.size(), mostMarks) : 0);
    }

    /// Call it after an undo or a redo.
    void follow(const Timeline& timeline) {
        const auto known = std::ranges::find(earlier_, timeline.head().id, &Mark::revision);
        if (known != earlier_.end())
            current_ = *known;
    }

private:
    Mark current_;
    std::deque<Mark> earlier_; ///< The newest first.
};

} // namespace lifeboat

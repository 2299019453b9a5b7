#pragma once

#include "model/edit.h"

#include <QString>

#include <deque>
#include <memory>

namespace lifeboat {

using RevisionId = std::uint64_t;

/// An edit stamped with its generation. With its ancestors it defines the world at every
/// generation from the oldest one's on.
struct Revision {
    Revision(RevisionId revisionId, Generation stamp) : id(revisionId), generation(stamp) {}
    ~Revision();

    RevisionId id;
    Generation generation;
    RevisionId start = id; ///< The first revision of its line, even if that is forgotten.
    std::shared_ptr<Revision> parent;
    Edit edit;
    /// The world just after the edit. The oldest revision has one, and so do a few others, so that
    /// what came before them can be forgotten.
    std::optional<Snapshot> anchor;
    std::size_t bytesSinceAnchor = 0;
};
using RevisionPtr = std::shared_ptr<Revision>;

/// What one user action is called, and which edits belong to it.
struct Gesture {
    QString label;
    std::uint64_t id = 0;
};

/// The undo stack, in bounded memory. One thread at a time may use it.
class UndoStack {
public:
    /// A line of revisions, and a place on it.
    struct Position {
        RevisionPtr head;
        Generation generation = 0;
        Generation furthest = 0; ///< How far this line has been run.
    };
    struct Entry {
        Gesture gesture;
        Position before;
        Position after;
        std::size_t bytes = 0;
    };

    explicit UndoStack(std::size_t byteLimit) : byteLimit_(byteLimit) {}

    static RevisionPtr origin(RevisionId id, const Snapshot& snapshot);

    /// Records an edit made at `from`, on top of `parent`, which gave `result`.
    RevisionPtr recordEdit(const Position& from, const RevisionPtr& parent, RevisionId id,
                           const Gesture& gesture, const Edit& edit, const Snapshot& result);
    /// Records a new start that owes nothing to earlier revisions.
    RevisionPtr recordRestart(const Position& from, RevisionId id, const Gesture& gesture,
                              const Snapshot& start);

    /// Null if there is none.
    const Entry* nextUndo() const { return done_ > 0 ? &entries_[done_ - 1] : nullptr; }
    const Entry* nextRedo() const { return done_ < entries_.size() ? &entries_[done_] : nullptr; }
    void markUndone() { --done_; }
    void markRedone() { ++done_; }

private:
    std::size_t anchorInterval() const { return byteLimit_ / 8; }
    std::size_t chargeFor(const Snapshot& anchor) const;
    Entry& entryFor(const Position& from, const Gesture& gesture);
    void charge(Entry& entry, const RevisionPtr& revision, std::size_t bytes);

    std::size_t byteLimit_;
    std::size_t bytes_ = 0;
    std::deque<Entry> entries_;
    std::size_t done_ = 0;
};

} // namespace lifeboat

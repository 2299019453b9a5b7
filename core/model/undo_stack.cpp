#include "model/undo_stack.h"

namespace lifeboat {
namespace {

// A floor on each revision's cost also bounds their number, and with it the walks along a line.
constexpr std::size_t leastRevisionBytes = 8192;

std::size_t bytesOf(const Edit& edit) {
    return leastRevisionBytes + edit.erased.memoryUse() + edit.added.memoryUse();
}

} // namespace

// Frees a long line of ancestors in a loop; recursion could overflow the stack.
Revision::~Revision() {
    while (parent.use_count() == 1)
        parent = RevisionPtr(std::move(parent->parent));
}

RevisionPtr UndoStack::origin(RevisionId id, const Snapshot& snapshot) {
    auto revision = std::make_shared<Revision>(id, snapshot.generation);
    revision->anchor = snapshot;
    return revision;
}

// Capped, so that even a pattern larger than the limit keeps several steps of undo.
std::size_t UndoStack::chargeFor(const Snapshot& anchor) const {
    return std::min(anchor.pattern.memoryUse(), anchorInterval());
}

UndoStack::Entry& UndoStack::entryFor(const Position& from, const Gesture& gesture) {
    for (; entries_.size() > done_; entries_.pop_back())
        bytes_ -= entries_.back().bytes;
    if (entries_.empty() || entries_.back().gesture.id != gesture.id)
        entries_.push_back({gesture, from, from});
    return entries_.back();
}

RevisionPtr UndoStack::recordEdit(const Position& from, const RevisionPtr& parent, RevisionId id,
                                  const Gesture& gesture, const Edit& edit,
                                  const Snapshot& result) {
    Entry& entry = entryFor(from, gesture);
    auto revision = std::make_shared<Revision>(id, result.generation);
    // A stroke within one generation is one revision, however many mouse moves it took.
    const bool joins = entry.bytes > 0 && parent == entry.after.head && !parent->anchor &&
                       parent->generation == result.generation && edit.changesCellsOnly() &&
                       parent->edit.changesCellsOnly();
    revision->start = parent->start;
    revision->parent = joins ? parent->parent : parent;
    revision->edit = joins ? parent->edit.then(edit) : edit;
    if (joins) {
        const std::size_t refund = parent->bytesSinceAnchor - parent->parent->bytesSinceAnchor;
        entry.bytes -= refund;
        bytes_ -= refund;
    }

    std::size_t bytes = std::min(bytesOf(revision->edit), anchorInterval());
    revision->bytesSinceAnchor = revision->parent->bytesSinceAnchor + bytes;
    if (revision->bytesSinceAnchor >= anchorInterval()) {
        revision->anchor = result;
        revision->bytesSinceAnchor = 0;
        bytes += chargeFor(result);
    }
    charge(entry, revision, bytes);
    return revision;
}

RevisionPtr UndoStack::recordRestart(const Position& from, RevisionId id, const Gesture& gesture,
                                     const Snapshot& start) {
    RevisionPtr revision = origin(id, start);
    charge(entryFor(from, gesture), revision, leastRevisionBytes + chargeFor(start));
    return revision;
}

void UndoStack::charge(Entry& entry, const RevisionPtr& revision, std::size_t bytes) {
    entry.after = {revision, revision->generation, revision->generation};
    entry.bytes += bytes;
    bytes_ += bytes;
    for (; bytes_ > byteLimit_ && entries_.size() > 1; entries_.pop_front()) {
        bytes_ -= entries_.front().bytes;
        // The line is cut at an anchor that every remaining entry lies at or after.
        Revision* oldest = entries_.front().after.head.get();
        while (!oldest->anchor)
            oldest = oldest->parent.get();
        const auto liesBefore = [&](const Entry& later) {
            return later.before.generation < oldest->generation;
        };
        if (oldest->parent && std::none_of(entries_.begin() + 1, entries_.end(), liesBefore))
            oldest->parent.reset();
    }
    done_ = entries_.size();
}

} // namespace lifeboat

#pragma once

#include "model/undo_stack.h"
#include "model/verb.h"

#include <vector>

namespace lifeboat {

/// Commands to a worker are numbered from 1. An edit's number is its RevisionId.
using CommandNumber = std::uint64_t;

/// All that the window knows of a document's world at one moment.
struct Frame {
    Scene scene() const { return {snapshot, selection}; }

    Snapshot snapshot;
    Selection selection;
    Snapshot edited;         ///< The world just after `head`.
    RevisionId revision = 0; ///< The last edit that the snapshot includes.
    RevisionId head = 0;     ///< The last edit there is; a later one than that after rewinding.
    RevisionId start = 0;    ///< The last restart before `head`; 0 if there was none.

    Generation earliest = 0; ///< The timeline's two ends.
    Generation furthest = 0;
    Generation revisedAt = 0;      ///< The generation of `revision`.
    std::vector<Generation> edits; ///< The latest generations that have edits, newest first.

    QString undoLabel; ///< Empty if there is nothing to undo.
    QString redoLabel;
    QString engineChoice = "auto";
    QString engine;           ///< The one at work.
    double achievedSpeed = 0; ///< Generations a second; 0 until measured.
    bool running = false;
    bool travelling = false; ///< On the way to a generation beyond the furthest.

    CommandNumber commandsDone = 0;
};

} // namespace lifeboat

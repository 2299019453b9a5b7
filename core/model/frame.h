#pragma once

#include "model/history.h"

#include <vector>

namespace lifeboat {

/// All that the window knows of a document's world at one moment.
struct Frame {
    Snapshot snapshot;
    Snapshot edited;         ///< The world just after `head`.
    RevisionId revision = 0; ///< The last edit that the snapshot includes.
    RevisionId head = 0;     ///< The last edit there is; a later one than that after rewinding.

    Generation earliest = 0; ///< The timeline's two ends.
    Generation furthest = 0;
    Generation lastEdit = 0;       ///< The generation of `revision`.
    std::vector<Generation> edits; ///< The latest generations that have edits, newest first.

    QString undoLabel; ///< Empty if there is nothing to undo.
    QString redoLabel;
    QString engine;
    double achievedSpeed = 0; ///< Generations a second; 0 until measured.
    bool running = false;
    bool travelling = false; ///< On the way to a generation beyond the furthest.

    std::uint64_t commandsDone = 0;
    QString failure; ///< Why the run stopped or a command failed, since the frame before.
};

} // namespace lifeboat

#pragma once

#include "model/frame.h"

#include <span>

namespace lifeboat {

/// A verb that was sent to the worker, and is not yet in its frames.
struct PendingVerb {
    CommandNumber number = 0;
    QString label;
    Verb verb;
    bool isQuick = true;  ///< Whether its result is shown ahead of the worker's.
    bool mayEdit = false; ///< False if it is known to leave the world as it is.
};

/// The frame to show: `frame` with as many of the verbs as a few milliseconds allow. If any may
/// edit, its revision and head are ids that no real edit has.
Frame predicted(Frame frame, std::span<const PendingVerb> pending);

} // namespace lifeboat

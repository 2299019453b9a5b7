#pragma once

#include "panels/discover/finding.h"
#include "search/collisions/sweep.h"

#include <QCoreApplication>

namespace lifeboat {

/// A sweep's results as the tiles and the words of the Collisions page.
class CollisionExhibits {
    Q_DECLARE_TR_FUNCTIONS(CollisionExhibits)

public:
    static QList<FindingSection> sectionsOf(const Sweep& sweep, const WantedResult& wanted);
    /// `tile` must have come from this sweep.
    static const CollisionResult& resultOf(const Sweep& sweep, const Finding& tile);
    /// Such as "71 collisions, 22 results".
    static QString summaryOf(const Sweep& sweep, bool isRunning);
};

} // namespace lifeboat

#pragma once

#include <QString>

namespace lifeboat {

/// How well `query` finds `text`: higher is better, and 0 is not at all. Its words may come in any
/// order and any case, and each may be a beginning, a part, an abbreviation or one slip away.
int matchScore(const QString& query, const QString& text);

} // namespace lifeboat

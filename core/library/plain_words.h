#pragma once

#include "analysis/explain.h"
#include "analysis/identify.h"

#include <QCoreApplication>

namespace lifeboat {

/// Puts the findings of analysis into words, with the library's names. Any thread may call it.
class PlainWords {
    Q_DECLARE_TR_FUNCTIONS(PlainWords)

public:
    /// The library's name for what was identified; empty if it has none.
    static QString libraryName(const Identity& identity, const Snapshot& snapshot);
    /// Such as "Glider", "Six blinkers" or "Dies at generation 130".
    static QString headline(const Identity& identity, const QString& libraryName);
    /// A sentence or two about how it behaves.
    static QString behaviour(const Identity& identity);

    /// The library's name, or else kindOf().
    static QString nameOf(const Species& species);
    /// Such as "Period-3 oscillator".
    static QString kindOf(const Species& species);
    /// Such as "a block and two gliders". A long list ends with a count of the rest.
    static QString listOf(const std::vector<Tally>& objects, qsizetype mostKinds = 12);

    /// Such as "Dies: 4 live neighbours are too many."
    static QString explanation(const Verdict& verdict);

private:
    static QString counted(const Tally& tally);
    static QString motion(const Identity& identity);
};

} // namespace lifeboat

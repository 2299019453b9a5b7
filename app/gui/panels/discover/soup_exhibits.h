#pragma once

#include "panels/discover/finding.h"
#include "panels/discover/soup_hunt.h"

#include <QCoreApplication>
#include <QHash>

namespace lifeboat {

/// A soup to open, and perhaps one of its objects to mark.
struct SoupLead {
    SoupId soup{};
    Rule rule{};
    std::string code{};
    QString name{}; ///< The object's.
    QString note{}; ///< What to say of a soup that has no object to mark.
};

/// A hunt's findings as the tiles of a gallery, with the soup behind each.
class SoupExhibits {
    Q_DECLARE_TR_FUNCTIONS(SoupExhibits)

public:
    /// The few rarest of all, then those that move, then those that do not; each rarest first.
    static SoupExhibits ofObjects(const SoupHunt& hunt);
    /// Each shelf, rarest first.
    static SoupExhibits ofCollection(const SoupHunt& hunt);
    /// The long-lived soups, and the first of those that did not settle.
    static SoupExhibits ofOddSoups(const SoupHunt& hunt);

    /// Two lines: how many soups, and how many kinds of object.
    static QString summaryOf(const SoupHunt& hunt);

    /// Keeps the tiles that `earlier` had in their places, with any new ones after them.
    void keepPlacesOf(const SoupExhibits& earlier);

    QList<FindingSection> sections;
    QHash<QString, SoupLead> leads; ///< By the tile's key.

private:
    /// Rarest first. It notes their leads.
    QList<Finding> tilesOf(const SoupHunt& hunt, const SoupSeries& series,
                           const Collection::Shelf& shelf, bool showsRarity);
    static QString rarity(std::int64_t count, std::int64_t soups, bool isBrief);
};

} // namespace lifeboat

#include "panels/discover/soup_exhibits.h"

#include "common/number_text.h"
#include "common/rule_names.h"
#include "formats/apgcode.h"
#include "search/soups/object_code.h"

#include <span>

namespace lifeboat {

SoupExhibits SoupExhibits::ofObjects(const SoupHunt& hunt) {
    const SoupSeries& series = hunt.series();
    Collection::Shelf shelf{{{series.seed, hunt.report().soups}}, {}};
    for (const auto& [code, find] : hunt.report().objects) {
        // A code spells an even generation, which an example need not be.
        const bool needsEven = series.rule.alternates() && isApgcode(code);
        shelf.objects[code] = {find.count, series.soup(find.firstSoup).text,
                               needsEven ? decodeApgcode(code) : find.example};
    }
    SoupExhibits exhibits;
    exhibits.sections = {{tr("Oscillators and spaceships"), {}}, {tr("Still lifes"), {}}};
    // Nearly all that is rare is still, and would push what moves out of sight.
    constexpr qsizetype fewRarest = 3;
    FindingSection rarest{tr("Rarest"), {}};
    for (const Finding& tile : exhibits.tilesOf(hunt, series, shelf, false)) {
        const bool isStill = isStillLifeCode(exhibits.leads[tile.key].code);
        (rarest.findings.size() < fewRarest ? rarest : exhibits.sections[isStill ? 1 : 0])
            .findings.append(tile);
    }
    exhibits.sections.prepend(rarest);
    exhibits.sections.removeIf([](const FindingSection& each) { return each.findings.isEmpty(); });
    return exhibits;
}

SoupExhibits SoupExhibits::ofCollection(const SoupHunt& hunt) {
    SoupExhibits exhibits;
    for (const auto& [name, shelf] : hunt.cabinet().collection.shelves) {
        const auto rule = hunt.cabinet().rules.find(name.first);
        if (rule == hunt.cabinet().rules.end() || shelf.objects.empty())
            continue;
        const SoupSeries series{rule->second, SoupSymmetry::parse(name.second)};
        QString title = nameOrSpelling(series.rule);
        if (series.symmetry != SoupSymmetry())
            title += ", " + QString::fromStdString(name.second);
        exhibits.sections.append({tr("%1: %2 kinds in %3 soups")
                                      .arg(title, groupedNumber(shelf.objects.size()),
                                           roughNumber(double(shelf.soupCount()))),
                                  exhibits.tilesOf(hunt, series, shelf, true)});
        if (series.rule == hunt.series().rule && series.symmetry == hunt.series().symmetry)
            exhibits.sections.move(exhibits.sections.size() - 1, 0);
    }
    return exhibits;
}

SoupExhibits SoupExhibits::ofOddSoups(const SoupHunt& hunt) {
    constexpr std::size_t mostUnsettled = 100;
    const SoupReport& report = hunt.report();
    SoupExhibits exhibits;
    const auto add = [&](std::int64_t index, const QString& name, const QString& note) {
        const SoupId soup = hunt.series().soup(index);
        const QString id = QString::fromStdString(soup.text);
        exhibits.sections.last().findings.append({.key = "soup " + id,
                                                  .name = name,
                                                  .detail = id,
                                                  .cells = {soup.pattern(), hunt.series().rule}});
        exhibits.leads["soup " + id] = {.soup = soup, .rule = hunt.series().rule, .note = note};
    };
    if (!report.longLived.empty())
        exhibits.sections.append({tr("The longest lived"), {}});
    for (const auto& [soup, generations] : report.longLived) {
        add(soup, tr("About %1 generations").arg(groupedNumber(generations)),
            tr("This soup settles after about %1 generations.").arg(groupedNumber(generations)));
    }
    if (!report.unsettled.empty()) {
        const QString heading = report.unsettled.size() > mostUnsettled
                                    ? tr("Unsettled: the first %1 of %2")
                                          .arg(mostUnsettled)
                                          .arg(groupedNumber(report.unsettled.size()))
                                    : tr("Unsettled");
        exhibits.sections.append({heading, {}});
    }
    for (const std::int64_t soup :
         std::span(report.unsettled).first(std::min(report.unsettled.size(), mostUnsettled)))
        add(soup, tr("May grow for ever"), tr("This soup was not seen to settle."));
    return exhibits;
}

QString SoupExhibits::summaryOf(const SoupHunt& hunt) {
    const SoupReport& report = hunt.report();
    const std::string rule = hunt.series().rule.toString();
    const auto newCount = std::ranges::count_if(
        report.objects, [&](const auto& entry) { return hunt.isNew(rule, entry.first); });
    const auto counted = [](Count count, const QString& one, const QString& many) {
        return count == 1 ? one : many.arg(groupedNumber(count));
    };
    QString soups = counted(report.soups.count(), tr("1 soup"), tr("%1 soups"));
    if (const double rate = hunt.soupsPerSecond(); hunt.isRunning() && rate > 0)
        soups +=
            tr(" · %1 a second").arg(rate < 10 ? roughNumber(rate) : groupedNumber(Count(rate)));
    QString kinds = counted(report.objects.size(), tr("1 kind"), tr("%1 kinds"));
    if (newCount > 0)
        kinds += tr(" · %1 new to you").arg(groupedNumber(newCount));
    if (!report.unsettled.empty())
        kinds += tr(" · %1 unsettled").arg(groupedNumber(report.unsettled.size()));
    if (hunt.series().rule != Rule())
        kinds += tr(" · in %1").arg(nameOrSpelling(hunt.series().rule).left(40));
    return soups + '\n' + kinds;
}

void SoupExhibits::keepPlacesOf(const SoupExhibits& earlier) {
    if (earlier.sections.isEmpty())
        return;
    QHash<QString, Finding> tiles;
    QList<Finding> arrivals;
    for (const FindingSection& section : std::exchange(sections, earlier.sections)) {
        for (const Finding& tile : section.findings) {
            tiles.insert(tile.key, tile);
            if (!earlier.leads.contains(tile.key))
                arrivals.append(tile);
        }
    }
    for (FindingSection& section : sections) {
        for (Finding& tile : section.findings)
            tile = tiles.value(tile.key, tile);
    }
    if (!arrivals.isEmpty() && sections.last().heading != tr("Just found"))
        sections.append({tr("Just found"), {}});
    sections.last().findings += arrivals;
}

QList<Finding> SoupExhibits::tilesOf(const SoupHunt& hunt, const SoupSeries& series,
                                     const Collection::Shelf& shelf, bool showsRarity) {
    // Of those that are as rare, the ones that move come first, and then the larger.
    std::multimap<std::tuple<std::int64_t, Generation, std::int64_t>, Finding> tiles;
    const std::string rule = series.rule.toString();
    const std::string keyPrefix = showsRarity ? rule + ' ' + series.symmetry.name() : "";
    const Rule plainRule = series.rule.withoutMarks();
    const std::int64_t soups = shelf.soupCount();
    for (const auto& [code, specimen] : shelf.objects) {
        if (specimen.example.maxState() >= plainRule.stateCount())
            continue; // The rule's file has changed.
        const QString key = QString::fromStdString(keyPrefix + code);
        const QString kind = kindOfCode(code);
        const QString known = nameOfCode(code);
        const QString name = known.isEmpty() ? kind : known;
        QString caption = name;
        if (known.isEmpty() && isStillLifeCode(code) &&
            name.contains(' ')) // So that it wraps after the size.
            caption[caption.lastIndexOf(' ')] = QChar::Nbsp;
        QStringList tip{
            known.isEmpty() ? kind : known + ": " + kind.toLower(),
            tr("Found: %1, which is %2")
                .arg(groupedNumber(specimen.count), rarity(specimen.count, soups, false)),
            tr("Click to open soup %1").arg(QString::fromStdString(specimen.soup))};
        if (isApgcode(code))
            tip.insert(1, QString::fromStdString(code));
        const QString count = specimen.count < 10'000 ? groupedNumber(specimen.count)
                                                      : roughNumber(double(specimen.count));
        tiles.emplace(
            std::tuple(specimen.count, -periodOfCode(code),
                       -static_cast<std::int64_t>(specimen.example.population())),
            Finding{.key = key,
                    .name = caption,
                    .detail = showsRarity ? rarity(specimen.count, soups, true) : "× " + count,
                    .toolTip = tip.join('\n'),
                    .cells = {specimen.example, plainRule},
                    .isNew = !showsRarity && hunt.isNew(rule, code)});
        leads[key] = {{specimen.soup, series.symmetry}, series.rule, code, name};
    }
    QList<Finding> sorted;
    for (auto& [order, tile] : tiles)
        sorted.append(std::move(tile));
    return sorted;
}

QString SoupExhibits::rarity(std::int64_t count, std::int64_t soups, bool isBrief) {
    const double perSoup = double(count) / double(std::max<std::int64_t>(soups, 1));
    if (perSoup > 0.95)
        return tr("%1 a soup").arg(roughNumber(perSoup));
    return (isBrief ? tr("1 in %1") : tr("1 in %1 soups")).arg(roughNumber(1 / perSoup));
}

} // namespace lifeboat

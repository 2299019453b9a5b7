#include "panels/discover/collision_exhibits.h"

#include "common/plain_text.h"
#include "library/plain_words.h"

namespace lifeboat {
namespace {

QString waysText(std::int64_t count) {
    return count == 1 ? CollisionExhibits::tr("1 way")
                      : CollisionExhibits::tr("%L1 ways").arg(count);
}

QString resultText(const CollisionResult& result, qsizetype mostKinds) {
    if (result.outcome == Census::Outcome::GrowsForEver)
        return CollisionExhibits::tr("Grows for ever");
    if (result.outcome == Census::Outcome::Unknown)
        return CollisionExhibits::tr("Not shown to settle");
    const QString list = PlainWords::listOf(result.objects, mostKinds);
    return list.isEmpty() ? CollisionExhibits::tr("Nothing") : capitalised(list);
}

Finding findingOfCollision(const CollisionResult& result) {
    Finding finding{.key = {},
                    .name = resultText(result, 3),
                    .detail = waysText(result.count),
                    .toolTip = resultText(result, 20),
                    .cells = result.example.world()};
    // A better example may come later, and needs a film of its own.
    finding.key = QString("%1 %2|%3")
                      .arg(result.settlesAt)
                      .arg(result.unharmed > 0)
                      .arg(QString::fromStdString(result.key));
    if (result.outcome == Census::Outcome::Settled) {
        finding.generations = result.settlesAt + 6;
        finding.detail += result.unharmed > 0
                              ? CollisionExhibits::tr(" · %L1 harmless").arg(result.unharmed)
                              : CollisionExhibits::tr(" · settles at %L1").arg(result.settlesAt);
    }
    return finding;
}

} // namespace

QList<FindingSection> CollisionExhibits::sectionsOf(const Sweep& sweep,
                                                    const WantedResult& wanted) {
    constexpr int mostShown = 400;
    FindingSection settled;
    FindingSection unsettled{tr("Not settled"), {}};
    for (const CollisionResult& result : sweep.results) {
        if (!wanted.matches(result))
            continue;
        if (result.outcome != Census::Outcome::Settled)
            unsettled.findings << findingOfCollision(result);
        else if (settled.findings.size() < mostShown)
            settled.findings << findingOfCollision(result);
        else
            settled.heading = tr("The simplest %1; filter for more").arg(mostShown);
    }
    return {settled, unsettled};
}

const CollisionResult& CollisionExhibits::resultOf(const Sweep& sweep, const Finding& tile) {
    return *std::ranges::find(sweep.results, tile.key.section('|', 1).toStdString(),
                              &CollisionResult::key);
}

QString CollisionExhibits::summaryOf(const Sweep& sweep, bool isRunning) {
    QString text = tr("%L1 collisions").arg(sweep.total);
    if (sweep.done < sweep.total)
        text =
            (isRunning ? tr("%L1 of %2") : tr("Stopped after %L1 of %2")).arg(sweep.done).arg(text);
    const auto count = static_cast<qlonglong>(sweep.results.size());
    text += count == 1 ? tr(", 1 result") : tr(", %L1 results").arg(count);
    if (count > 0 && sweep.results[0].example.rule != Rule())
        text += tr(" in %1").arg(QString::fromStdString(sweep.results[0].example.rule.toString()));
    return text;
}

} // namespace lifeboat

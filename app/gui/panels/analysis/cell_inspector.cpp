#include "panels/analysis/cell_inspector.h"

#include "analysis/object_at.h"
#include "library/built_in_patterns.h"
#include "library/plain_words.h"

namespace lifeboat {

namespace {

struct Description {
    QString text;
    Pattern cells;
};

Description describeObjectAt(const Snapshot& snapshot, Point cell, Progress& progress) {
    // Guns and methuselahs do not repeat, so they are known by their shape.
    const Pattern group = snapshot.rule == Rule() ? groupAt(snapshot, cell) : Pattern();
    const QString groupName = group.empty() ? QString() : nameOfShape(group);
    const auto object = objectAt(snapshot, cell, progress);
    if (!groupName.isEmpty() && (!object || object->cells.population() != group.population()))
        return {groupName, group};
    if (!object)
        return {};
    const QString name = PlainWords::nameOf(object->species);
    const QString kind = PlainWords::kindOf(object->species);
    return {name == kind ? name : CellInspector::tr("%1 (%2)").arg(name, kind.toLower()),
            object->cells};
}

} // namespace

void CellInspector::inspect(const Snapshot& snapshot, Point cell, bool explain) {
    naming_.start(
        [snapshot, cell, explain](Progress& progress) {
            Description found = describeObjectAt(snapshot, cell, progress);
            if (const auto verdict = explain ? explainCell(snapshot, cell) : std::nullopt)
                found.text = (found.text + '\n' + PlainWords::explanation(*verdict)).trimmed();
            return found;
        },
        [this](const Description& found) { emit described(found.text, found.cells); });
}

void CellInspector::clear() {
    naming_.cancel();
    emit described({}, {});
}

void CellInspector::findChanges(const Snapshot& snapshot, const Rect& area) {
    stepping_.start(
        [snapshot, area](Progress& progress) { return comingChanges(snapshot, area, &progress); },
        [this](const Changes& changes) { emit changesFound(changes); });
}

} // namespace lifeboat

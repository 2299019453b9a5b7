#include "files/session.h"

#include <QSettings>

namespace lifeboat {
namespace {

constexpr auto tabsKey = "tabs";

} // namespace

void StoredTab::restore(EditorView& view) const {
    if (speed > 0)
        view.model.setSpeed(speed);
    if (cellSize > 0 && Rect::everything().contains(centre))
        view.navigator.lookAt(centre, cellSize);
    using enum Navigator::Tracking;
    // In a file, what was followed may have been any part of the pattern.
    if (const auto way = static_cast<Navigator::Tracking>(tracking);
        way == KeepFitted || way == Widen || (way == Follow && isCopy))
        view.navigator.track(way);
}

QList<StoredTab> tabsOf(const OpenDocuments& documents) {
    QList<StoredTab> tabs;
    for (const PatternEditor* editor : documents.editors()) {
        const QString& path = editor->document.origin().path;
        if (path.isEmpty() && editor->copyOf.isEmpty())
            continue;
        const Navigator& navigator = EditorView::of(*editor).navigator;
        const Frame& frame = editor->model.confirmed();
        // The tab comes back at its start, which a view that has followed the run would miss.
        const bool keepsView =
            navigator.isSettled() &&
            (frame.snapshot.generation == frame.edited.generation ||
             navigator.camera().visibleCells().intersects(frame.edited.pattern.bounds()));
        tabs.append({.pattern = path.isEmpty() ? editor->copyOf : path,
                     .isCopy = path.isEmpty(),
                     .isCurrent = editor == &documents.current(),
                     .runs = editor->model.isRunning(),
                     .speed = editor->model.speed(),
                     .centre = navigator.camera().centre(),
                     .cellSize = keepsView ? navigator.cellSize() : 0,
                     .tracking = static_cast<int>(navigator.tracking())});
    }
    return tabs;
}

void storeTabs(const QList<StoredTab>& tabs) {
    QSettings settings;
    settings.remove(tabsKey);
    settings.beginWriteArray(tabsKey);
    for (int index = 0; index < tabs.size(); ++index) {
        const StoredTab& tab = tabs[index];
        settings.setArrayIndex(index);
        settings.setValue("pattern", tab.pattern);
        settings.setValue("copy", tab.isCopy);
        settings.setValue("current", tab.isCurrent);
        settings.setValue("runs", tab.runs);
        settings.setValue("speed", tab.speed);
        settings.setValue("x", qint64{tab.centre.x});
        settings.setValue("y", qint64{tab.centre.y});
        settings.setValue("cellSize", tab.cellSize);
        settings.setValue("tracking", tab.tracking);
    }
    settings.endArray();
}

QList<StoredTab> storedTabs() {
    QSettings settings;
    QList<StoredTab> tabs;
    const int count = settings.beginReadArray(tabsKey);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        if (!settings.contains("pattern"))
            break;
        tabs.append({.pattern = settings.value("pattern").toString(),
                     .isCopy = settings.value("copy").toBool(),
                     .isCurrent = settings.value("current").toBool(),
                     .runs = settings.value("runs").toBool(),
                     .speed = settings.value("speed").toDouble(),
                     .centre = {settings.value("x").toLongLong(), settings.value("y").toLongLong()},
                     .cellSize = settings.value("cellSize").toDouble(),
                     .tracking = settings.value("tracking").toInt()});
    }
    return tabs;
}

} // namespace lifeboat

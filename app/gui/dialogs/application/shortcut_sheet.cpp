#include "dialogs/application/shortcut_sheet.h"

#include "common/action_registry.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>

namespace lifeboat {
namespace {

struct SheetSection {
    QString title;
    QList<std::pair<QString, QString>> rows; ///< What it does, and how.
};

/// What the canvas does by itself, with no command behind it.
QList<SheetSection> gestureSections() {
    using Sheet = ShortcutSheet;
    return {{Sheet::tr("Mouse"),
             {{Sheet::tr("Toggle a cell"), Sheet::tr("Click")},
              {Sheet::tr("Paint"), Sheet::tr("Drag")},
              {Sheet::tr("45° line, filled box"), Sheet::tr("Shift+drag")},
              {Sheet::tr("Zoom"), Sheet::tr("Wheel, pinch")},
              {Sheet::tr("Pan"), Sheet::tr("Right or middle drag")},
              {Sheet::tr("Rewind"), Sheet::tr("Drag the timeline")},
              {Sheet::tr("Pick from the library"), Sheet::tr("Click")},
              {Sheet::tr("Open from the library"), Sheet::tr("Double click")}}},
            {Sheet::tr("With the select tool"),
             {{Sheet::tr("Grab an object"), Sheet::tr("Click")},
              {Sheet::tr("Add an object"), Sheet::tr("Shift+click")},
              {Sheet::tr("Move"), Sheet::tr("Drag")},
              {Sheet::tr("Copy"), Sheet::tr("Ctrl+drag")}}},
            {Sheet::tr("While a paste floats"),
             {{Sheet::tr("Move it"), Sheet::tr("Mouse, arrows")},
              {Sheet::tr("Land it"), Sheet::tr("Click, Enter")},
              {Sheet::tr("Stamp it and keep it"), Sheet::tr("Shift+click")},
              {Sheet::tr("Drop it"), Sheet::tr("Esc")}}},
            {Sheet::tr("With the cell cursor"),
             {{Sheet::tr("Move"), Sheet::tr("Arrows")},
              {Sheet::tr("Move by ten"), Sheet::tr("Ctrl+arrows")},
              {Sheet::tr("Click"), Sheet::tr("Enter")},
              {Sheet::tr("Drag"), Sheet::tr("Shift+arrows")}}}};
}

QList<SheetSection> sheetSections(const ActionRegistry& actions) {
    // What a newcomer needs comes first: the mouse, running and looking around.
    QList<SheetSection> gestures = gestureSections();
    QList<SheetSection> sections{
        gestures.takeFirst(), {ShortcutSheet::tr("Run"), {}}, {ShortcutSheet::tr("View"), {}}};
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        const QString keys = keysText(entry.action->shortcuts());
        if (keys.isEmpty())
            continue;
        auto section = std::ranges::find(sections, entry.path(), &SheetSection::title);
        if (section == sections.end()) {
            // A submenu goes after the rest of its menu.
            const auto last =
                std::find_if(sections.rbegin(), sections.rend(), [&](const SheetSection& each) {
                    return each.title.startsWith(entry.menu);
                });
            section = sections.insert(last == sections.rend() ? sections.end() : last.base(),
                                      {entry.path(), {}});
        }
        section->rows.append({ActionRegistry::nameOf(entry.action).remove(u'…'), keys});
    }
    sections.removeIf([](const SheetSection& section) { return section.rows.isEmpty(); });
    return sections + gestures;
}

QString sectionHtml(const SheetSection& section) {
    QString html = "<tr><td colspan=2 class=title>" + section.title.toHtmlEscaped() + "</td></tr>";
    for (const auto& [what, how] : section.rows)
        html += "<tr><td>" + what.toHtmlEscaped() + "</td><td align=right class=keys>" +
                how.toHtmlEscaped() + "</td></tr>";
    return html + "<tr><td></td></tr>";
}

/// Three columns; each section goes under the shortest so far.
QString sheetHtml(const QList<SheetSection>& sections) {
    std::array<QString, 3> columns;
    std::array<qsizetype, 3> lengths{};
    for (const SheetSection& section : sections) {
        const auto shortest = std::ranges::min_element(lengths) - lengths.begin();
        columns[shortest] += sectionHtml(section);
        lengths[shortest] += section.rows.size() + 2;
    }
    QStringList cells;
    for (const QString& column : columns)
        cells.append("<td width=31%><table width=100% cellspacing=0 cellpadding=2>" + column +
                     "</table></td>");
    return "<table width=100%><tr>" + cells.join("<td width=3%></td>") + "</tr></table>";
}

} // namespace

ShortcutSheet::ShortcutSheet(const ActionRegistry& actions, QWidget* parent)
    : FormDialog(tr("Keys and gestures"),
                 tr("Every command is also in the menus, and Find a Command lists them all."), {},
                 parent) {
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(windowTitle());
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setStyleSheet("QTextBrowser { background: transparent; }");
    sheet->document()->setDocumentMargin(0);
    sheet->document()->setDefaultStyleSheet(
        QString(".title { color: %1; font-weight: 600; } .keys { color: %2; }")
            .arg(palette().link().color().name(), palette().placeholderText().color().name()));
    sheet->setHtml(sheetHtml(sheetSections(actions)));
    body()->addWidget(sheet);
    QPushButton* change = buttons()->addButton(tr("Change &Keys…"), QDialogButtonBox::ResetRole);
    change->setAutoDefault(false);
    connect(change, &QPushButton::clicked, this, [this] {
        accept();
        emit changeKeysRequested();
    });
    sheet->setFocus();
    resize(960, std::max(580, screen()->availableSize().height() * 3 / 4));
}

} // namespace lifeboat

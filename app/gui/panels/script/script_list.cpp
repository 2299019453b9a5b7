#include "panels/script/script_list.h"

#include "common/plain_text.h"

#include <QDir>
#include <QMenu>

namespace lifeboat {
namespace {

// Golly's own scripts that need it say so in their first lines.
bool needsOverlay(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QFile::ReadOnly) ? file.read(4096) : QByteArray();
    return start.contains("g.overlay") || start.contains("require \"oplus\"");
}

} // namespace

ScriptList::ScriptList(const Shell& shell, ScriptRunner& runner, QMenu* menu)
    : QObject(menu), shell_(shell), runner_(runner) {
    shelves_ = {{"example", menu->addMenu(tr("&Examples")), {}},
                {"own", menu->addMenu(tr("&My Scripts")),
                 QString::fromStdString(script::userScriptsFolder().string())}};
    if (const auto golly = script::gollyFolder(); !golly.empty())
        shelves_.append({"golly", menu->addMenu(tr("&Golly's Scripts")),
                         QString::fromStdString((golly / "Scripts/Lua").string())});
    refresh();
    connect(menu, &QMenu::aboutToShow, this, &ScriptList::refresh);
}

void ScriptList::refresh() {
    for (const Shelf& shelf : std::as_const(shelves_)) {
        const QDir folder(shelf.folder, "*.lua", QDir::Name | QDir::IgnoreCase, QDir::Files);
        const bool isBuiltIn = shelf.folder.isEmpty();
        for (QAction* action : shelf.menu->actions())
            action->setVisible(false);
        const QStringList names = isBuiltIn ? script::exampleNames() : folder.entryList();
        for (const QString& name : names) {
            const QString id = "script." + shelf.id + '.' + name;
            const QByteArray path =
                QFile::encodeName(isBuiltIn ? "lib:" + name : folder.filePath(name));
            QAction*& action = scripts_[id];
            if (!action) {
                action = shell_.actions.add(
                    shelf.menu, {id, withoutMnemonics(isBuiltIn ? name : name.chopped(4))},
                    [this, path] { runner_.runFile(path); });
                action->setAutoRepeat(false);
                if (shelf.id == "golly" && needsOverlay(folder.filePath(name)))
                    leftOut_.insert(id);
            }
            action->setVisible(!leftOut_.contains(id));
        }
        shelf.menu->setEnabled(!names.isEmpty());
    }
}

} // namespace lifeboat

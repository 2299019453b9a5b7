#pragma once

#include "panels/script/script_runner.h"

#include <QSet>

namespace lifeboat {

/// The submenus of our examples, the user's scripts and Golly's. Each script is a command, so the
/// palette finds it and it can have a key.
class ScriptList : public QObject {
    Q_OBJECT

public:
    ScriptList(const Shell& shell, ScriptRunner& runner, QMenu* menu);

private:
    struct Shelf {
        QString id;
        QMenu* menu;
        QString folder; ///< Empty for the examples.
    };

    void refresh();

    const Shell& shell_;
    ScriptRunner& runner_;
    QList<Shelf> shelves_;
    QMap<QString, QAction*> scripts_; ///< By id.
    QSet<QString> leftOut_;           ///< The ids of those that could only fail.
};

} // namespace lifeboat

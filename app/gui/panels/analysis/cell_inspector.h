#pragma once

#include "analysis/explain.h"
#include "model/background_job.h"

namespace lifeboat {

/// Finds out, off the GUI thread, what is under the pointer and what the next generation brings.
/// Only the newest request of each kind is answered.
class CellInspector : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

public slots:
    /// Names the object that holds the cell. With `explain`, a further line gives the cell's fate.
    void inspect(const lifeboat::Snapshot& snapshot, lifeboat::Point cell, bool explain);
    /// Drops the inspection under way, and sends an empty described().
    void clear();
    /// Answers with changesFound(). comingChanges() does the same on the caller's thread.
    void findChanges(const lifeboat::Snapshot& snapshot, const lifeboat::Rect& area);

signals:
    /// Either may be empty.
    void described(const QString& plainText, const lifeboat::Pattern& objectCells);
    void changesFound(const lifeboat::Changes& changes);

private:
    BackgroundJob naming_;
    BackgroundJob stepping_;
};

} // namespace lifeboat

#pragma once

#include "model/background_job.h"
#include "model/life_model.h"

namespace lifeboat {

/// A document's selected area, of any shape, and what can be done to the cells in it.
/// Each change is an edit at once, so the document is always whole. Yet cells that are moved over
/// others and on again give them back. Call it from the GUI thread only.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(LifeModel& model);

    bool empty() const { return mask_.empty(); }
    /// The selected area, as cells in state 1.
    const Pattern& mask() const { return mask_; }
    /// The live cells that are selected.
    Pattern cells() const { return held().cells; }
    /// The world as it would be with those taken out.
    Pattern rest() const;

    void set(const Pattern& mask);
    void clear() { set({}); }
    void selectAll();
    void shrinkToFit();

    void erase(const QString& label);
    void cropTo();
    /// Puts these cells in place of the selected ones.
    void fill(const QString& label, const Pattern& cells);
    // These pause the run, and throw Error at the coordinate limit.
    void move(Point by, bool copy = false);
    void orient(Orientation orientation);
    /// Runs the selected cells on by themselves, off the GUI thread.
    void advance();
    BackgroundJob& advancing() { return advancing_; }

signals:
    void changed();
    /// So many cells were put outside the world.
    void cellsCut(lifeboat::Count count);

private:
    /// The selected cells, and those that they hide, at one moment of the model.
    struct Held {
        Pattern cells;
        Pattern under;
        RevisionId revision = 0;
        Generation generation = 0;
    };

    Held held() const;
    void place(const QString& label, const Pattern& mask, const Pattern& cells, bool copy = false);
    void startAdvancing();

    LifeModel& model_;
    Pattern mask_;
    std::optional<Held> held_;
    /// The selection at recent revisions, so that it follows undo and redo.
    std::deque<std::pair<Pattern, Held>> earlier_;
    BackgroundJob advancing_;
    Generation stepsWanted_ = 0;
};

} // namespace lifeboat

#pragma once

#include "model/background_job.h"
#include "model/life_model.h"

namespace lifeboat {

enum class PasteMode {
    Or,   ///< Adds its live cells.
    Copy, ///< Also clears the rest of its box.
    Xor,  ///< Cells alive in both die.
};

/// A paste or a stamp that has not landed yet. Call it from the GUI thread only.
class FloatingPaste : public QObject {
    Q_OBJECT

public:
    explicit FloatingPaste(LifeModel& model) : model_(model) {}

    bool isActive() const { return !source_.empty(); }
    /// Where they would land.
    Pattern cells() const;
    Point centre() const { return centre_; }
    /// How many generations it has been stepped.
    Generation phase() const { return phase_; }
    PasteMode mode() const { return mode_; }
    /// What landing would do.
    Edit landing() const;

    /// Takes the cells of a world, in the states of the model's rule.
    void pickUp(const Snapshot& source);
    void moveTo(Point centre);
    void orient(Orientation orientation);
    /// Runs it by itself off the GUI thread, or back towards the phase that it came in.
    void step(int direction);
    void setMode(PasteMode mode);
    /// It goes on floating until it is dropped.
    void land();
    void drop();
    BackgroundJob& stepping() { return stepping_; }

signals:
    void changed();
    /// So many cells were put outside the world.
    void cellsCut(lifeboat::Count count);

private:
    void showPhase();

    LifeModel& model_;
    Rule rule_;
    Pattern source_; ///< At phase 0, about the origin.
    Pattern phased_;
    Generation phase_ = 0;
    Point centre_;
    PasteMode mode_ = PasteMode::Or;
    BackgroundJob stepping_;
};

} // namespace lifeboat

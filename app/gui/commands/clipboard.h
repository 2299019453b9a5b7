#pragma once

#include "commands/shell.h"

namespace lifeboat {

/// Moves patterns through the system clipboard, reading and writing them off the GUI thread.
class Clipboard : public QObject {
    Q_OBJECT

public:
    explicit Clipboard(const Shell& shell);

    /// Copies the selection, or else the whole pattern: as RLE, or as macrocell if it is vast.
    void copy(const Editor& editor);
    void paste(Editor& editor);

private:
    BackgroundJob* writing_;
    BackgroundJob* reading_;
    Snapshot beingWritten_;
};

} // namespace lifeboat

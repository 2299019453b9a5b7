#pragma once

#include "editing/pattern_editor.h"

namespace lifeboat {

/// The open documents, in the order of their tabs, and which is current. Once the first is added
/// there is always one. Call it from the GUI thread only.
class OpenDocuments : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Opens a document and makes it current, in place of a stand-in that nobody has edited.
    PatternEditor& add(const StoredWork& work,
                       std::shared_ptr<RecoveryFile> recoveredFrom = nullptr);
    /// Opens one that only fills the window until there is something else to show.
    PatternEditor& addStandIn(const Snapshot& world);
    /// Closes one without asking, and gives up its unsaved work.
    void remove(PatternEditor& editor);

    const QList<PatternEditor*>& editors() const { return editors_; }
    PatternEditor& current() const { return *current_; }
    bool showsStandIn() const { return current_ == standIn_; }
    /// The one that holds this work's file as it is on disk, or else an unedited copy of the same
    /// pattern. Null if there is none.
    PatternEditor* holding(const StoredWork& work) const;

    void activate(PatternEditor& editor);
    void cycle(int direction);
    void reorder(int from, int to) { editors_.move(from, to); }

    /// Sets the current document's speed, and that of those opened later.
    void chooseSpeed(double generationsPerSecond);

    /// Brings every recovery file up to date, then calls `done`.
    void protectAll(const std::function<void()>& done);

signals:
    /// It is the last of editors(), and not yet current.
    void added(lifeboat::PatternEditor* editor);
    /// It is not current, and lasts until control returns to the event loop.
    void removed(lifeboat::PatternEditor* editor, int formerIndex);
    void currentChanged();

private:
    PatternEditor& open(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom,
                        bool standsIn);

    QList<PatternEditor*> editors_;
    PatternEditor* current_ = nullptr;
    PatternEditor* standIn_ = nullptr;
    std::optional<double> chosenSpeed_;
};

} // namespace lifeboat

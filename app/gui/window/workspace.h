#pragma once

#include "view/canvas.h"

class QGridLayout;
class QStackedWidget;
class QTabBar;

namespace lifeboat {

class Toast;

/// The open documents: their tabs, and the canvas of the current one. Once the first is added
/// there is always one.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(QWidget* parent = nullptr);
    ~Workspace() override;

    /// Opens a tab, in place of a stand-in that nobody has edited.
    Editor& add(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom = nullptr);
    /// Opens a tab that only fills the window until there is something else to show.
    Editor& addStandIn(const Snapshot& world);
    /// Closes a tab without asking, and gives up its unsaved work.
    void remove(Editor& editor);

    QList<Editor*> editors() const;
    Canvas& canvas() const { return *current_; }
    Editor& editor() const { return current_->editor(); }
    LifeModel& model() const { return editor().model; }
    bool showsStandIn() const { return current_ == standIn_; }
    void activate(const Editor& editor);
    void cycle(int direction);

    const CanvasSettings& settings() const { return settings_; }
    void setSettings(const CanvasSettings& settings);

    /// Floats a widget over the canvas.
    void addOverlay(QWidget* widget, Qt::Alignment place);
    /// Shows plain text for a few seconds. Empty text takes the last message away.
    void notify(const QString& message);

signals:
    void added(lifeboat::Editor* editor);
    void closeRequested(lifeboat::Editor* editor);
    void currentChanged();
    void settingsChanged();
    /// Anything about the current editor, or which one is current.
    void changed();

private:
    Canvas* canvasAt(int index) const;
    int indexOf(const Editor& editor) const;
    void showCurrent();
    void updateTabs();

    CanvasSettings settings_;
    QTabBar* tabs_;
    QStackedWidget* stack_;
    QGridLayout* overlays_;
    Toast* toast_;
    Canvas* current_ = nullptr;
    Canvas* standIn_ = nullptr;
};

} // namespace lifeboat

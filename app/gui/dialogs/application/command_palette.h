#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace lifeboat {

class ActionRegistry;

/// A popup, near the top of its parent's window, that finds any command by name and runs it once
/// the popup has closed. Use show() or exec().
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(const ActionRegistry& actions, QWidget* parent = nullptr);

    void setVisible(bool visible) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void run(const QTreeWidgetItem* item);

    const ActionRegistry& actions_;
    QLineEdit* search_;
    QTreeWidget* matches_;
    QLabel* nothing_;
};

} // namespace lifeboat

#pragma once

#include <QDialog>

class QDialogButtonBox;
class QHBoxLayout;
class QLabel;

namespace lifeboat {

class Pattern;
struct Topology;

/// The frame that the dialogs share: a heading, a body, a line that explains a mistake as it is
/// made, and the buttons. Like every widget, it is for the GUI thread.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// Refused while there is a problem.
    void accept() override;

protected:
    /// `acceptText` names the main button. Without it, there is only Close.
    FormDialog(const QString& title, const QString& purpose, const QString& acceptText,
               QWidget* parent);

    QHBoxLayout* body() const { return body_; }
    QDialogButtonBox* buttons() const { return buttons_; }

    /// Each of these replaces the last message. A problem or a wait disables the main button.
    void showProblem(const QString& text);
    void showWarning(const QString& text);
    void showNote(const QString& text);
    void showWaiting(const QString& text);
    /// Warns if the world has no room for some of the cells. False if it has room for all.
    bool warnOfCut(const Pattern& cells, const Topology& world);

private:
    void showMessage(const QString& text, QPalette::ColorRole colour, bool blocks);

    QHBoxLayout* body_;
    QLabel* message_;
    QDialogButtonBox* buttons_;
    QPushButton* acceptButton_ = nullptr;
};

} // namespace lifeboat

#pragma once

#include <QFrame>
#include <QTimer>

class QHBoxLayout;
class QLabel;

namespace lifeboat {

class ActionRegistry;
class Workspace;

/// A small rounded panel that floats over the canvas. It starts hidden.
class Card : public QFrame {
    Q_OBJECT

public:
    Card();

protected:
    void paintEvent(QPaintEvent* event) override;

    QHBoxLayout* row_;
};

/// A message that goes away by itself.
class Toast : public Card {
    Q_OBJECT

public:
    Toast();
    void showMessage(const QString& plainText);

private:
    QLabel* label_;
    QTimer stay_;
};

/// The first three things to try, shown over the opening soup until it is dismissed.
class HintCard : public Card {
    Q_OBJECT

public:
    HintCard(const Workspace& workspace, const ActionRegistry& actions);

private:
    bool dismissed_;
};

/// Buttons for what can be done with a selection or a floating paste, shown while there is one.
class ContextCard : public Card {
    Q_OBJECT

public:
    ContextCard(const Workspace& workspace, const ActionRegistry& actions);
};

} // namespace lifeboat

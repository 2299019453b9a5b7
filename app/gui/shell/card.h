#pragma once

#include <QFrame>
#include <QTimer>

class QHBoxLayout;
class QLabel;

namespace lifeboat {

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

} // namespace lifeboat

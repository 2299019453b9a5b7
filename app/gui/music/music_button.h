#pragma once

#include <QToolButton>

namespace lifeboat {

class MusicPlayer;
class MusicPopup;

/// The toolbar's music button. It shows whether music plays, and if not, why; a click opens the
/// controls, and the wheel turns the volume. For the GUI thread.
class MusicButton : public QToolButton {
    Q_OBJECT

public:
    explicit MusicButton(MusicPlayer& player, QWidget* parent = nullptr);

public slots:
    void showPopup();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();

    MusicPlayer& player_;
    MusicPopup* popup_ = nullptr;
};

} // namespace lifeboat

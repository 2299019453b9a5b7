#pragma once

#include <QFrame>

class QLabel;
class QListWidget;
class QPushButton;
class QSlider;
class QToolButton;

namespace lifeboat {

class MusicPlayer;

/// The controls that drop from the music button: transport, volume and playlist. For the GUI
/// thread.
class MusicPopup : public QFrame {
    Q_OBJECT

public:
    MusicPopup(MusicPlayer& player, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    void refreshTracks();
    void chooseFiles();

    MusicPlayer& player_;
    QToolButton* pause_;
    QToolButton* shuffle_;
    QToolButton* repeatOne_;
    QToolButton* mute_;
    QSlider* volume_;
    QLabel* problem_;
    QListWidget* tracks_;
    QPushButton* remove_;
    QStringList listedPaths_;
};

} // namespace lifeboat

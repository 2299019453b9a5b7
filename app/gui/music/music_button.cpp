#include "music/music_button.h"

#include "common/icons.h"
#include "music/music_player.h"
#include "music/music_popup.h"

#include <QScreen>
#include <QWheelEvent>

namespace lifeboat {

MusicButton::MusicButton(MusicPlayer& player, QWidget* parent)
    : QToolButton(parent), player_(player) {
    setFocusPolicy(Qt::NoFocus);
    setAutoRaise(true);
    setText(tr("Music"));
    setAccessibleName(tr("Music"));
    connect(this, &QToolButton::clicked, this, &MusicButton::showPopup);
    connect(&player_, &MusicPlayer::changed, this, &MusicButton::refresh);
    refresh();
}

void MusicButton::showPopup() {
    if (!popup_)
        popup_ = new MusicPopup(player_, this);
    popup_->adjustSize();
    const QRect room = screen()->availableGeometry();
    const QPoint wanted = mapToGlobal(QPoint(width() - popup_->width(), height() + 4));
    popup_->move(qMax(room.left(), qMin(wanted.x(), room.right() - popup_->width())),
                 qMax(room.top(), qMin(wanted.y(), room.bottom() - popup_->height())));
    popup_->show();
}

void MusicButton::wheelEvent(QWheelEvent* event) {
    constexpr double stepPerAngle = 5.0 / int{QWheelEvent::DefaultDeltasPerStep};
    player_.setVolume(player_.volume() + qRound(event->angleDelta().y() * stepPerAngle));
}

void MusicButton::refresh() {
    QString state =
        tr("Music: %1, volume %2%").arg(player_.track().title, QString::number(player_.volume()));
    if (player_.isMuted())
        state = tr("Music is muted");
    else if (player_.isPaused())
        state = tr("Music is paused: %1").arg(player_.track().title);
    else if (!player_.problem().isEmpty())
        state = tr("Music is silent. %1").arg(player_.problem());
    const bool silent = player_.isMuted() || player_.isPaused() || !player_.problem().isEmpty();
    setIcon(lifeboat::icon(silent ? "volume-x" : "music"));
    setToolTip("<qt>" + state.toHtmlEscaped() + "</qt>");
    setAccessibleDescription(state);
}

} // namespace lifeboat

#include "music/music_popup.h"

#include "common/icons.h"
#include "music/music_player.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>
#include <QSlider>
#include <QStandardPaths>
#include <QToolButton>

namespace lifeboat {

MusicPopup::MusicPopup(MusicPlayer& player, QWidget* parent)
    : QFrame(parent, Qt::Popup), player_(player), mute_(new QToolButton),
      volume_(new QSlider(Qt::Horizontal)), problem_(new QLabel), tracks_(new QListWidget),
      remove_(new QPushButton(tr("&Remove"))) {
    setObjectName("musicPopup");
    setAccessibleName(tr("Music"));

    mute_->setObjectName("mute");
    mute_->setCheckable(true);
    mute_->setShortcut(Qt::Key_M);
    mute_->setAccessibleName(tr("Mute"));
    mute_->setToolTip(tr("Mute (M)"));
    volume_->setRange(0, 100);
    volume_->setSingleStep(5);
    volume_->setMinimumWidth(200);
    volume_->setAccessibleName(tr("Volume"));
    volume_->setToolTip(tr("Volume"));
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    tracks_->setAccessibleName(tr("Track"));
    tracks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tracks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* add = new QPushButton(tr("&Add tracks…"));
    add->setObjectName("add");
    add->setToolTip(tr("Play your own sound files"));
    remove_->setObjectName("remove");
    remove_->setToolTip(tr("Take this track off the list; its file stays"));

    auto* level = new QHBoxLayout;
    level->addWidget(mute_);
    level->addWidget(volume_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove_);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(10);
    column->addLayout(level);
    column->addWidget(problem_);
    column->addWidget(tracks_);
    column->addLayout(buttons);

    connect(mute_, &QToolButton::clicked, &player_, &MusicPlayer::setMuted);
    connect(volume_, &QSlider::valueChanged, &player_, &MusicPlayer::setVolume);
    connect(tracks_, &QListWidget::currentRowChanged, this,
            [this](int row) { player_.setTrack(listedPaths_.value(row)); });
    connect(add, &QPushButton::clicked, this, &MusicPopup::chooseFiles);
    connect(remove_, &QPushButton::clicked, this,
            [this] { player_.removeTrack(player_.track().path); });
    connect(&player_, &MusicPlayer::changed, this, &MusicPopup::refresh);
    refresh();
}

void MusicPopup::showEvent(QShowEvent*) {
    volume_->setFocus();
}

// A second click on the button closes the popup, and must not go on to open it again.
void MusicPopup::mousePressEvent(QMouseEvent* event) {
    const QPoint onButton = parentWidget()->mapFromGlobal(event->globalPosition().toPoint());
    setAttribute(Qt::WA_NoMouseReplay, parentWidget()->rect().contains(onButton));
    QFrame::mousePressEvent(event);
}

void MusicPopup::refresh() {
    mute_->setChecked(player_.isMuted());
    mute_->setIcon(icon(player_.isMuted() ? "volume-x" : "volume-2"));
    volume_->setValue(player_.volume());
    problem_->setText(player_.problem());
    problem_->setVisible(!player_.problem().isEmpty());
    remove_->setEnabled(!player_.track().builtIn);
    refreshTracks();
}

void MusicPopup::refreshTracks() {
    const QSignalBlocker quiet(tracks_);
    const QList<Track> all = player_.tracks();
    if (!std::ranges::equal(all, listedPaths_, {}, &Track::path)) {
        tracks_->clear();
        listedPaths_.clear();
        const int rowHeight = 2 * fontMetrics().height();
        for (const Track& track : all) {
            (new QListWidgetItem(track.title, tracks_))->setSizeHint({0, rowHeight});
            listedPaths_.append(track.path);
        }
        tracks_->setFixedHeight(qMin<int>(all.size(), 7) * rowHeight + 8);
    }
    tracks_->setCurrentRow(listedPaths_.indexOf(player_.track().path));
}

void MusicPopup::chooseFiles() {
    hide();
    auto* dialog = new QFileDialog(
        parentWidget()->window(), tr("Add tracks"),
        QStandardPaths::writableLocation(QStandardPaths::MusicLocation),
        tr("Sound files (*.ogg *.oga *.opus *.mp3 *.flac *.wav *.m4a);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::filesSelected, &player_, &MusicPlayer::addTracks);
    dialog->open();
}

} // namespace lifeboat

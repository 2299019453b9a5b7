#include "music/music_popup.h"

#include "common/ask.h"
#include "common/icons.h"
#include "common/key_hints.h"
#include "common/plain_text.h"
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
namespace {

QToolButton* makeButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace

MusicPopup::MusicPopup(MusicPlayer& player, QWidget* parent)
    : QFrame(parent, Qt::Popup), player_(player), pause_(makeButton("pause", tr("Pause"))),
      shuffle_(makeButton("shuffle", tr("Shuffle"))),
      repeatOne_(makeButton("repeat-1", tr("Repeat this track"))), mute_(new QToolButton),
      volume_(new QSlider(Qt::Horizontal)), problem_(wrappedLabel()), tracks_(new QListWidget),
      remove_(new QPushButton(tr("&Remove"))) {
    setObjectName("musicPopup");
    setAccessibleName(tr("Music"));

    QToolButton* next = makeButton("skip-forward", tr("Next track"));
    shuffle_->setCheckable(true);
    repeatOne_->setCheckable(true);
    mute_->setObjectName("mute");
    mute_->setCheckable(true);
    mute_->setShortcut(Qt::Key_M);
    mute_->setAccessibleName(tr("Mute"));
    setToolTipWithKey(mute_, tr("Mute"), "mute");
    volume_->setRange(0, 100);
    volume_->setSingleStep(5);
    volume_->setMinimumWidth(200);
    volume_->setAccessibleName(tr("Volume"));
    volume_->setToolTip(tr("Volume"));

    tracks_->setAccessibleName(tr("Track"));
    tracks_->setProperty("roomy", true);
    tracks_->setIconSize({16, 16});
    tracks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tracks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* add = new QPushButton(tr("&Add Tracks…"));
    add->setObjectName("add");
    add->setToolTip(tr("Play your own sound files"));
    remove_->setObjectName("remove");
    remove_->setToolTip(tr("Take this track off the list; its file stays"));

    auto* transport = new QHBoxLayout;
    transport->addWidget(pause_);
    transport->addWidget(next);
    transport->addStretch();
    transport->addWidget(shuffle_);
    transport->addWidget(repeatOne_);
    auto* level = new QHBoxLayout;
    level->addWidget(mute_);
    level->addWidget(volume_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove_);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(10);
    column->addLayout(transport);
    column->addLayout(level);
    column->addWidget(problem_);
    column->addWidget(tracks_);
    column->addLayout(buttons);

    connect(pause_, &QToolButton::clicked, this,
            [this] { player_.setPaused(player_.isSounding()); });
    connect(next, &QToolButton::clicked, &player_, &MusicPlayer::next);
    connect(shuffle_, &QToolButton::clicked, &player_, &MusicPlayer::setShuffles);
    connect(repeatOne_, &QToolButton::clicked, &player_, &MusicPlayer::setRepeatsOne);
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
    pause_->setIcon(icon(player_.isSounding() ? "pause" : "play"));
    pause_->setToolTip(player_.isSounding() ? tr("Pause") : tr("Play"));
    pause_->setAccessibleName(pause_->toolTip());
    shuffle_->setChecked(player_.shuffles());
    repeatOne_->setChecked(player_.repeatsOne());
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
        tracks_->setFixedHeight(qMin<int>(all.size(), 9) * rowHeight + 8);
    }
    for (int row = 0; row < all.size(); ++row) {
        const QString& problem = all[row].problem;
        tracks_->item(row)->setIcon(problem.isEmpty() ? QIcon() : icon("volume-x"));
        tracks_->item(row)->setToolTip(problem);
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
    connect(dialog, &QFileDialog::filesSelected, &player_, &MusicPlayer::addTracks);
    openDialog(dialog);
}

} // namespace lifeboat

#include "panels/analysis/census_panel.h"

#include "common/activity_indicator.h"
#include "common/key_presses.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "library/built_in_patterns.h"
#include "library/plain_words.h"
#include "panels/analysis/portrait.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace lifeboat {

namespace {

constexpr int censusIconSide = 36;

} // namespace

CensusPanel::CensusPanel(QWidget* parent)
    : QWidget(parent), headline_(wrappedLabel(Tone::Heading)), note_(wrappedLabel(Tone::Quiet)),
      list_(new QTreeWidget), button_(new QPushButton(tr("Take Census"))) {
    headline_->setObjectName("headline");
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setIconSize({censusIconSide, censusIconSide});
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setAutoFillBackground(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->setAccessibleName(tr("Objects counted"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->installEventFilter(this);
    button_->setToolTip(tr("Run a copy until it settles, and count what is left"));
    button_->setFocusPolicy(Qt::TabFocus);

    auto* progress = new ActivityIndicator(job_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(headline_);
    column->addWidget(note_);
    column->addSpacing(8);
    column->addWidget(button_);
    column->addWidget(progress);
    column->addWidget(list_, 1);
    clear();

    connect(button_, &QPushButton::clicked, this, &CensusPanel::takeCensus);
    connect(progress, &ActivityIndicator::cancelled, this, &CensusPanel::clear);
    connect(list_, &QTreeWidget::clicked, this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& cause) {
        headline_->setText(tr("Unknown"));
        note_->setText(cause);
    });
}

void CensusPanel::setModel(LifeModel* model) {
    if (model && model == model_)
        return;
    if (model_)
        model_->disconnect(this);
    model_ = model;
    clear();
    if (model) {
        connect(model, &LifeModel::changed, this, &CensusPanel::followModel);
        connect(model, &LifeModel::edited, this, &CensusPanel::clear);
    }
}

void CensusPanel::takeCensus() {
    clear();
    if (!model_)
        return;
    headline_->setText(tr("Running a copy…"));
    note_->clear();
    rule_ = model_->snapshot().rule;
    job_.start(
        [snapshot = model_->snapshot()](Progress& progress) {
            builtInEntries(); // The names are read here, rather than on the GUI thread.
            return lifeboat::takeCensus(snapshot, &progress);
        },
        [this](Census census) {
            census_ = std::move(census);
            showSummary();
            showObjects();
        });
}

void CensusPanel::setTheme(const Theme& theme) {
    theme_ = theme;
    showObjects();
}

void CensusPanel::clear() {
    job_.cancel();
    census_ = {};
    awaited_.reset();
    list_->clear();
    button_->setEnabled(!model_.isNull());
    headline_->setText(tr("What will be left?"));
    note_->setText(tr("A census runs a copy until it settles, then counts the objects by name."));
    if (std::exchange(highlighting_, false))
        emit highlightRequested({});
}

void CensusPanel::showSummary() {
    if (census_.outcome == Census::Outcome::GrowsForEver) {
        headline_->setText(tr("It never settles"));
        note_->setText(tr("A gun or a puffer keeps adding objects. Identify says what it makes."));
    } else if (census_.outcome == Census::Outcome::Unknown) {
        headline_->setText(tr("Unknown"));
        note_->setText(census_.generationsRun == 0
                           ? tr("It is too large to follow.")
                           : tr("It was not shown to settle within %1 generations.")
                                 .arg(groupedNumber(census_.generationsRun)));
    } else {
        std::int64_t total = 0;
        for (const Tally& tally : census_.objects)
            total += tally.count;
        headline_->setText(tr("Settled by generation %1").arg(groupedNumber(census_.settlesAt)));
        note_->setText(total == 0 ? tr("Nothing is left alive.")
                       : total == 1
                           ? tr("One object. Click it to see it.")
                           : tr("%1 objects. Click a kind to see them.").arg(groupedNumber(total)));
    }
}

void CensusPanel::showObjects() {
    list_->clear();
    for (const Tally& tally : census_.objects) {
        const Species& species = tally.species;
        auto* row =
            new QTreeWidgetItem(list_, {PlainWords::nameOf(species), groupedNumber(tally.count)});
        QIcon picture;
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            picture.addPixmap(
                portrait(species.example, rule_, theme_, censusIconSide, devicePixelRatioF()),
                mode);
        row->setIcon(0, picture);
        row->setSizeHint(0, {censusIconSide, censusIconSide + 4});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        const QString code = QString::fromStdString(species.apgcode).left(80);
        row->setToolTip(0, plainToolTip((PlainWords::kindOf(species) + '\n' + code).trimmed()));
    }
}

void CensusPanel::choose(int row) {
    if (!model_ || row < 0)
        return;
    awaited_ = census_.objects[row].cells;
    model_->goTo(census_.settlesAt);
}

void CensusPanel::followModel() {
    const bool there = model_->generation() == census_.settlesAt;
    if (awaited_ && model_->isCaughtUp()) {
        const Pattern cells = *std::exchange(awaited_, std::nullopt);
        // The journey may have been cancelled, or have passed edits that lay ahead of the count.
        if (there && cells.without(model_->pattern()).empty()) {
            highlighting_ = true;
            emit highlightRequested(cells);
        } else if (there) {
            note_->setText(tr("Later edits change this. Take the census again."));
        }
    }
    if (!there && std::exchange(highlighting_, false)) {
        list_->clearSelection();
        emit highlightRequested({});
    }
}

void CensusPanel::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    if (job_.isRunning())
        clear();
    awaited_.reset();
    if (std::exchange(highlighting_, false))
        emit highlightRequested({});
}

bool CensusPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusIn && !list_->currentItem())
        list_->setCurrentItem(list_->topLevelItem(0));
    const int key = pressedKey(*event);
    const bool chooses = key == Qt::Key_Space || isEnter(key);
    if (chooses)
        choose(list_->currentIndex().row());
    return chooses;
}

} // namespace lifeboat

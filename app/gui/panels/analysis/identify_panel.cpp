#include "panels/analysis/identify_panel.h"

#include "common/activity_indicator.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "library/plain_words.h"
#include "panels/analysis/portrait.h"

#include <QFormLayout>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace lifeboat {

IdentifyPanel::IdentifyPanel(QWidget* parent)
    : QWidget(parent), picture_(new QLabel), headline_(plainLabel({}, Tone::Heading)),
      behaviour_(plainLabel()), facts_(new QFormLayout) {
    headline_->setObjectName("headline");
    behaviour_->setObjectName("behaviour");
    for (QLabel* label : {headline_, behaviour_}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    auto* title = new QHBoxLayout;
    title->setSpacing(10);
    title->addWidget(picture_);
    title->addWidget(headline_, 1);
    auto* page = new QWidget;
    auto* answer = new QVBoxLayout(page);
    answer->setContentsMargins({});
    answer->setSpacing(8);
    answer->addLayout(title);
    answer->addWidget(behaviour_);
    answer->addLayout(facts_);
    answer->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto* progress = new ActivityIndicator(job_);
    auto* button = new QPushButton(tr("Identify"));
    button->setToolTip(
        tr("Say what the selection is, or the whole pattern if nothing is selected"));
    button->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(scroller, 1);
    column->addWidget(progress);
    column->addWidget(button);
    clear();

    connect(button, &QPushButton::clicked, this, &IdentifyPanel::identifyRequested);
    connect(progress, &ActivityIndicator::cancelled, this, &IdentifyPanel::clear);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& cause) { showWords(tr("Unknown"), cause); });
}

void IdentifyPanel::identify(const Snapshot& snapshot) {
    subject_ = snapshot;
    showPicture();
    showWords(tr("Running a copy…"), {});
    job_.start(
        [snapshot](Progress& progress) {
            const Identity identity = lifeboat::identify(snapshot, &progress);
            const QString name = PlainWords::libraryName(identity, snapshot);
            return std::tuple(identity, PlainWords::headline(identity, name),
                              PlainWords::behaviour(identity));
        },
        [this](const std::tuple<Identity, QString, QString>& answer) {
            const auto& [identity, headline, behaviour] = answer;
            showWords(headline, behaviour);
            showFacts(identity);
        });
}

void IdentifyPanel::setTheme(const Theme& theme) {
    theme_ = theme;
    showPicture();
}

void IdentifyPanel::hideEvent(QHideEvent* event) {
    if (job_.isRunning() && !event->spontaneous()) {
        clear();
    }
}

void IdentifyPanel::showWords(const QString& headline, const QString& behaviour) {
    headline_->setText(headline);
    behaviour_->setText(behaviour);
    while (facts_->rowCount() > 0)
        facts_->removeRow(0);
}

void IdentifyPanel::clear() {
    job_.cancel();
    subject_ = {};
    showPicture();
    showWords(tr("What is it?"),
              tr("Identify runs a copy of the pattern, or of the selection, and says what it is."));
}

void IdentifyPanel::showFacts(const Identity& identity) {
    if (identity.population && identity.population->most > 0) {
        const QString least = groupedNumber(identity.population->least);
        const QString most = groupedNumber(identity.population->most);
        addFact(tr("Population"), least == most ? least : tr("%1 to %2").arg(least, most),
                tr("The fewest and the most live cells"));
    }
    if (identity.heat && identity.kind != Identity::Kind::StillLife) {
        addFact(tr("Heat"), QString::number(*identity.heat, 'f', 1),
                tr("The mean number of cells that are born or die in a generation"));
    }
    if (!identity.apgcode.empty()) {
        addFact(tr("apgcode"), QString::fromStdString(identity.apgcode),
                tr("The standard code for this object, the same in every phase and orientation"));
    }
}

void IdentifyPanel::addFact(const QString& label, const QString& value, const QString& meaning) {
    // A field can be copied from, and takes a code of any length.
    auto* field = new QLineEdit;
    field->setMaxLength(static_cast<int>(value.size()));
    field->setText(value);
    field->setReadOnly(true);
    field->setCursorPosition(0);
    field->setStyleSheet("border: none; background: transparent; padding: 0");
    field->setAccessibleName(label);
    field->setToolTip(meaning);
    facts_->addRow(plainLabel(label, Tone::Quiet), field);
}

void IdentifyPanel::showPicture() {
    picture_->setVisible(!subject_.pattern.empty());
    if (!subject_.pattern.empty())
        picture_->setPixmap(
            portrait(subject_.pattern, subject_.rule, theme_, 64, devicePixelRatioF()));
}

} // namespace lifeboat

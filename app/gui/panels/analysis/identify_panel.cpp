#include "panels/analysis/identify_panel.h"

#include "common/activity_indicator.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "common/snug_scroll_area.h"
#include "library/plain_words.h"
#include "panels/analysis/identity_facts.h"
#include "panels/analysis/portrait.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>

namespace lifeboat {

IdentifyPanel::IdentifyPanel(QWidget* parent)
    : QWidget(parent), source_(plainLabel({}, Tone::Quiet)), picture_(new QLabel),
      headline_(wrappedLabel(Tone::Heading)), behaviour_(wrappedLabel()), page_(new QVBoxLayout) {
    source_->setObjectName("identifiedIn");
    headline_->setObjectName("headline");
    behaviour_->setObjectName("behaviour");
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QLabel* label : {headline_, behaviour_})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* title = new QHBoxLayout;
    title->setSpacing(10);
    title->addWidget(picture_);
    title->addWidget(headline_, 1);
    auto* page = new QWidget;
    page->setLayout(page_);
    page_->setContentsMargins({});
    page_->setSpacing(8);
    page_->addWidget(source_);
    page_->addLayout(title);
    page_->addWidget(behaviour_);
    page_->addStretch();

    auto* progress = new ActivityIndicator(job_);
    auto* button = new QPushButton(tr("Identify"), this);
    button->setToolTip(
        tr("Say what the selection is, or the whole pattern if nothing is selected"));
    button->setFocusPolicy(Qt::TabFocus);
    step_ = new QPushButton(tr("Step by This Period"), this);
    step_->setFocusPolicy(Qt::TabFocus);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(button);
    buttons->addWidget(step_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(new SnugScrollArea(page), 1);
    column->addSpacing(8);
    column->addLayout(buttons);
    column->addWidget(progress);
    column->addStretch();
    showFinding();

    connect(button, &QPushButton::clicked, this, &IdentifyPanel::identifyRequested);
    connect(step_, &QPushButton::clicked, this,
            [this] { emit stepRequested(findings_.at(shown_).identity.period); });
    connect(progress, &ActivityIndicator::cancelled, this, [this] { forget(awaited_); });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& cause) {
        findings_[awaited_].headline = tr("Unknown");
        findings_[awaited_].behaviour = cause;
        showFinding();
    });
}

void IdentifyPanel::identify(const Snapshot& snapshot, const QObject* document,
                             const QString& title) {
    if (job_.isRunning())
        findings_.erase(awaited_);
    shown_ = awaited_ = document;
    findings_[document] = {.subject = snapshot, .title = title, .headline = tr("Running a copy…")};
    showFinding();
    job_.start(
        [snapshot, title](Progress& progress) {
            const Identity identity = lifeboat::identify(snapshot, &progress);
            const QString name = PlainWords::libraryName(identity, snapshot);
            return Finding{.subject = snapshot,
                           .title = title,
                           .headline = PlainWords::headline(identity, name),
                           .behaviour = PlainWords::behaviour(identity),
                           .identity = identity,
                           .figures = measureFigures(snapshot, identity, &progress)};
        },
        [this, document](const Finding& finding) {
            findings_[document] = finding;
            showFinding();
        });
}

void IdentifyPanel::setCurrent(const QObject* document) {
    current_ = document;
    if (findings_.contains(document))
        shown_ = document;
    showFinding();
}

void IdentifyPanel::forget(const QObject* document) {
    if (document == awaited_)
        job_.cancel();
    if (findings_.erase(document) > 0)
        setCurrent(current_);
}

void IdentifyPanel::setTheme(const Theme& theme) {
    if (theme != std::exchange(theme_, theme))
        showFinding();
}

void IdentifyPanel::hideEvent(QHideEvent* event) {
    if (job_.isRunning() && !event->spontaneous())
        forget(awaited_);
}

void IdentifyPanel::showFinding() {
    const Finding prompt{.headline = tr("What is it?"),
                         .behaviour = tr("Identify runs a copy of the pattern, or of the "
                                         "selection, and says what it is.")};
    const bool isFound = findings_.contains(shown_);
    const Finding& finding = isFound ? findings_.at(shown_) : prompt;
    const Snapshot& subject = finding.subject;
    source_->setVisible(isFound && shown_ != current_);
    source_->setText(tr("From the tab “%1”").arg(finding.title.left(100)));
    picture_->setVisible(!subject.pattern.empty());
    if (!subject.pattern.empty())
        picture_->setPixmap(
            portrait(subject.pattern, subject.rule, theme_, 64, devicePixelRatioF()));
    headline_->setText(finding.headline);
    behaviour_->setText(finding.behaviour);
    delete facts_;
    facts_ = new IdentityFacts(finding.identity, finding.figures,
                               subject.rule.neighbourhood().lattice(), theme_);
    page_->insertWidget(page_->count() - 1, facts_);
    step_->setVisible(finding.identity.period > 1);
    step_->setToolTip(tr("Play and Step go %1 generations at a time in this tab")
                          .arg(groupedNumber(finding.identity.period)));
}

} // namespace lifeboat

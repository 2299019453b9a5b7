#include "panels/discover/backwards_page.h"

#include "common/plain_text.h"
#include "dialogs/form_layout.h"
#include "panels/discover/finding_gallery.h"
#include "search/reverse/ancestry_words.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace lifeboat {
namespace {

Generation depthOf(const Finding& finding) {
    return finding.key.section(' ', 0, 0).toInt();
}

Finding findingOf(const Snapshot& ancestor, int depth) {
    const std::vector<Cell> cells = ancestor.pattern.cells();
    std::size_t hash = 0;
    for (const Cell& cell : cells)
        hash = qHashMulti(hash, qint64{cell.position.x}, qint64{cell.position.y});
    return {.key = QString("%1 %2").arg(depth).arg(hash),
            .name = BackwardsPage::tr("%1 back").arg(generationsInWords(depth).c_str()),
            .detail = cells.size() == 1 ? BackwardsPage::tr("1 cell")
                                        : BackwardsPage::tr("%L1 cells").arg(cells.size()),
            .cells = ancestor,
            .generations = 1}; // Films would all end alike, on the target.
}

} // namespace

BackwardsPage::BackwardsPage()
    : generations_(new QSpinBox), seconds_(new QSpinBox), start_(new QPushButton),
      subject_(wrappedLabel()), status_(wrappedLabel(Tone::Quiet)), gallery_(new FindingGallery),
      export_(new QPushButton(tr("Export as a GIF…"))) {
    generations_->setObjectName("generationsBack");
    generations_->setRange(1, AncestryRequest::mostGenerations);
    generations_->setValue(3);
    seconds_->setRange(1, 86'400);
    seconds_->setValue(60);
    seconds_->setSuffix(tr(" s"));
    start_->setProperty("primary", true);
    subject_->setObjectName("backwardsSubject");
    subject_->hide();
    status_->setObjectName("backwardsStatus");
    gallery_->setAccessibleName(tr("Earlier generations"));
    gallery_->setRows(true);
    export_->setToolTip(tr("An animation in which the pattern forms, and then stays a while"));

    auto* form = new FormLayout;
    form->setVerticalSpacing(6);
    form->addField(tr("Generations"), generations_,
                   tr("How far to go back. Each is much harder than the last"));
    form->addField(tr("Time limit"), seconds_, tr("When to give up"));
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(start_);
    column->addWidget(subject_);
    column->addWidget(status_);
    column->addWidget(export_);
    column->addWidget(gallery_, 1);

    connect(start_, &QPushButton::clicked, this, [this] {
        if (job_.isRunning())
            job_.cancel();
        else
            emit targetWanted();
    });
    connect(export_, &QPushButton::clicked, this, [this] {
        emit exportRequested({.snapshot = past_.ancestors.back(),
                              .metadata = metadataAt(depth()),
                              .theme = theme_,
                              .suggestedName = baseName_,
                              .formsIn = depth()});
    });
    connect(gallery_, &FindingGallery::chosen, this, [this](const Finding& finding) {
        emit openRequested(finding.cells, metadataAt(depthOf(finding)));
    });
    connect(gallery_, &FindingGallery::picked, this,
            [this](const Finding& finding) { emit pickUpRequested(finding.cells); });
    connect(&job_, &BackgroundJob::runningChanged, this, &BackwardsPage::showState);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& why) { status_->setText(tr("No search: %1.").arg(why)); });
    showState();
}

void BackwardsPage::setTheme(const Theme& theme) {
    // Trails of dead cells would blur what has formed.
    theme_ = theme.style == CanvasStyle::HighContrast ? theme
                                                      : Theme::make(CanvasStyle::Plain, theme.dark);
    gallery_->setTheme(theme);
}

void BackwardsPage::search(const Snapshot& target, const QString& title, const QString& baseName) {
    job_.cancel();
    if (target.pattern.empty())
        return status_->setText(tr("Draw or select some live cells first."));
    title_ = title;
    const QString shortTitle =
        subject_->fontMetrics().elidedText(title, Qt::ElideRight, width() / 2);
    subject_->setText(tr("Before generation %L1 of %2").arg(target.generation).arg(shortTitle));
    subject_->show();
    baseName_ = baseName;
    wanted_ = generations_->value();
    past_ = {};
    gallery_->clear();
    const AncestryRequest request{.generations = wanted_,
                                  .timeLimit = std::chrono::seconds(seconds_->value())};
    job_.startPosting<Ancestry>(
        [target, request](Progress& progress, const std::function<void(Ancestry)>& post) {
            post(findAncestry(target, request, progress, post));
        },
        [this](const Ancestry& past) { showAncestry(past); });
}

void BackwardsPage::showAncestry(const Ancestry& past) {
    past_ = past;
    FindingSection line;
    for (int back = 1; back <= depth(); ++back)
        line.findings.prepend(findingOf(past.ancestors[back - 1], back));
    gallery_->setSections({line});
    showState();
}

void BackwardsPage::showState() {
    const bool searching = job_.isRunning();
    start_->setText(searching ? tr("Stop") : tr("Run Backwards"));
    export_->setVisible(depth() > 0);
    if (!searching)
        status_->setText(verdict());
    else if (depth() < wanted_)
        status_->setText(tr("Looking %1 back…").arg(generationsInWords(depth() + 1).c_str()));
    else
        status_->setText(tr("Looking for one with fewer cells…"));
}

QString BackwardsPage::verdict() const {
    if (wanted_ == 0)
        return tr("Finds cells that turn into the selection, or into the whole pattern.");
    if (depth() == wanted_)
        return tr("Found. Click one to open it, and play it forward.");
    if (past_.ending == Ancestry::Ending::NotYet)
        return tr("Stopped.");
    return QString::fromStdString(shortfallInWords(past_));
}

Metadata BackwardsPage::metadataAt(Generation depth) const {
    return {
        .name = tr("%1, %2 back").arg(title_, QString::number(depth)).toStdString(),
        .comments = {
            tr("Becomes %1 in %2.").arg(title_, generationsInWords(depth).c_str()).toStdString()}};
}

} // namespace lifeboat

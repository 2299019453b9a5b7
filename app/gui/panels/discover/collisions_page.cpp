#include "panels/discover/collisions_page.h"

#include "common/plain_text.h"
#include "library/plain_words.h"
#include "panels/discover/collider_button.h"
#include "panels/discover/collision_exhibits.h"
#include "panels/discover/collision_placer.h"
#include "panels/discover/discover_panel.h"
#include "panels/discover/finding_gallery.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace lifeboat {
namespace {

/// The rows of the filter that come before the objects.
enum LeavesRow { LeavesAnything, LeavesNothing };

} // namespace

CollisionsPage::CollisionsPage(Workspace& workspace)
    : workspace_(workspace), target_(new ColliderButton(workspace)),
      bullet_(new ColliderButton(workspace)), start_(new QPushButton), leaves_(new QComboBox),
      unharmed_(new QCheckBox(tr("Harmless"))), status_(wrappedLabel(Tone::Quiet)),
      gallery_(new FindingGallery) {
    target_->setAccessibleName(tr("First pattern"));
    target_->setToolTip(tr("The first pattern, which keeps its place"));
    bullet_->setAccessibleName(tr("Second pattern"));
    bullet_->setToolTip(tr("The second pattern, which is tried from every side"));
    start_->setProperty("primary", true);
    leaves_->setAccessibleName(tr("What is left"));
    leaves_->setToolTip(tr("Show only the collisions that leave this"));
    leaves_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    leaves_->addItems({tr("Any result"), tr("Nothing left")});
    unharmed_->setToolTip(tr("Show only the collisions that leave the target unharmed"));
    for (QWidget* control : QWidgetList{start_, leaves_, unharmed_})
        control->setFocusPolicy(Qt::TabFocus);
    status_->setObjectName("collisionsStatus");
    gallery_->setAccessibleName(tr("Results of collisions"));
    gallery_->setRows(true);

    auto* pair = new QHBoxLayout;
    pair->addWidget(target_, 1);
    pair->addWidget(bullet_, 1);
    auto* filters = new QHBoxLayout;
    filters->addWidget(leaves_, 1);
    filters->addWidget(unharmed_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(pair);
    column->addWidget(start_);
    column->addWidget(status_);
    column->addLayout(filters);
    column->addWidget(gallery_, 1);

    connect(target_, &ColliderButton::chosen, this, &CollisionsPage::start);
    connect(bullet_, &ColliderButton::chosen, this, &CollisionsPage::start);
    connect(start_, &QPushButton::clicked, this,
            [this] { job_.isRunning() ? job_.cancel() : start(); });
    const auto filter = [this] {
        gallery_->scrollToTop();
        showResults();
    };
    connect(leaves_, &QComboBox::currentIndexChanged, this, filter);
    connect(unharmed_, &QCheckBox::toggled, this, filter);
    connect(gallery_, &FindingGallery::chosen, this,
            [this](const Finding& finding) { placer_ ? place(finding) : open(finding); });
    connect(gallery_, &FindingGallery::picked, this,
            [this](const Finding& finding) { pickUpFinding(workspace_, finding.cells); });
    connect(&job_, &BackgroundJob::runningChanged, this, &CollisionsPage::showStatus);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& why) { status_->setText(tr("No search: %1.").arg(why)); });
    showStatus();
}

void CollisionsPage::setTheme(const Theme& theme) {
    gallery_->setTheme(theme);
}

void CollisionsPage::fireGliderAtSelection() {
    bullet_->setChoice(ColliderChoice::builtIn("glider"));
    target_->takeSelection();
}

void CollisionsPage::start() {
    const ColliderChoice first = target_->choice();
    const ColliderChoice second = bullet_->choice();
    title_ = tr("%1 meets %2").arg(second.name, first.name);
    delete placer_;
    gallery_->setChooseText(first.home ? tr("Place It") : tr("Open"));
    if (first.home) {
        placer_ = new CollisionPlacer(*first.home, first.cells.generation, second.name);
        connect(placer_, &CollisionPlacer::placed, this, [this](const Rect& area) {
            Navigator& navigator = EditorView::of(placer_->home()).navigator;
            if (!placer_->home().model.pattern().cropped(area).empty())
                for (const Point corner : {area.topLeft(), Point{area.right(), area.bottom()}})
                    navigator.reveal(corner);
        });
    }
    sweep_.reset();
    gallery_->clear();
    gallery_->setEmptyText({});
    leaves_->setCurrentIndex(LeavesAnything);
    unharmed_->setChecked(false);
    while (leaves_->count() > LeavesNothing + 1)
        leaves_->removeItem(LeavesNothing + 1);

    using Shared = std::shared_ptr<const Sweep>;
    job_.startPosting<Shared>(
        [one = first.cells, other = second.cells](Progress& progress, const auto& post) {
            const auto report = [&](const Sweep& sweep) { post(std::make_shared<Sweep>(sweep)); };
            report(sweepCollisions(one, other, progress, {.report = report}));
        },
        [this](const Shared& sweep) {
            sweep_ = sweep;
            listObjects();
            showResults();
        });
    showStatus();
}

// New ones go at the end, so that the list holds still while it is open.
void CollisionsPage::listObjects() {
    std::unordered_set<std::string_view> seen{""};
    for (const CollisionResult& result : sweep_->results) {
        for (const Tally& tally : result.objects) {
            if (!seen.insert(tally.species.apgcode).second)
                continue;
            const QString code = QString::fromStdString(tally.species.apgcode);
            if (leaves_->findData(code) < 0)
                leaves_->addItem(PlainWords::nameOf(tally.species), code);
        }
    }
}

void CollisionsPage::showResults() {
    if (!sweep_)
        return;
    const WantedResult wanted{.apgcode = leaves_->currentData().toString().toStdString(),
                              .nothing = leaves_->currentIndex() == LeavesNothing,
                              .unharmed = unharmed_->isChecked()};
    gallery_->setSections(CollisionExhibits::sectionsOf(*sweep_, wanted));
    gallery_->setEmptyText(sweep_->total == 0 ? tr("They never meet.")
                                              : tr("No collision found does that."));
    showStatus();
}

void CollisionsPage::showStatus() {
    start_->setText(job_.isRunning() ? tr("Stop") : tr("Try Every Collision"));
    leaves_->setVisible(sweep_ != nullptr);
    unharmed_->setVisible(sweep_ != nullptr);
    if (!sweep_)
        return status_->setText(job_.isRunning()
                                    ? tr("Listing the ways in which they meet…")
                                    : tr("Finds all that can happen when these two meet."));
    status_->setText(CollisionExhibits::summaryOf(*sweep_, job_.isRunning()) +
                     (placer_ ? tr(". Click one to set it up on the canvas.") : "."));
}

void CollisionsPage::open(const Finding& finding) {
    workspace_.documents().add(
        {finding.cells,
         {.name = title_.toStdString(), .comments = {finding.toolTip.toStdString()}}});
    workspace_.view().navigator.fit(finding.cells.pattern.bounds().grown(16));
    // Most are over within a second at the usual speed.
    workspace_.model().setSpeed(8);
    workspace_.model().setRunning(true);
    workspace_.canvas().setFocus();
}

void CollisionsPage::place(const Finding& finding) {
    // A closed document lasts until control returns to the event loop.
    if (!workspace_.documents().editors().contains(&placer_->home()))
        return open(finding);
    workspace_.documents().activate(placer_->home());
    placer_->place(CollisionExhibits::resultOf(*sweep_, finding).example);
}

void plugCollisions(const DiscoverSite& site) {
    auto* page = new CollisionsPage(site.shell.workspace);
    site.addPage(page, CollisionsPage::tr("Collisions"));
    site.followTheme(page);
    site.shell.activity.watch(page->job(), CollisionsPage::tr("Trying collisions"));
    site.shell.actions.add(site.menu, {"tryCollisions", CollisionsPage::tr("Try Every &Collision")},
                           [site, page] {
                               site.bringUp(page);
                               page->start();
                           });
    site.shell.addCommand(
        site.menu, {"fireGlider", CollisionsPage::tr("What Can a &Glider Do to It?")},
        [site, page](PatternEditor&) {
            site.bringUp(page);
            page->fireGliderAtSelection();
        },
        needs::selection);
}

} // namespace lifeboat

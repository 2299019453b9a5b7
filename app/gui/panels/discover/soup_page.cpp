#include "panels/discover/soup_page.h"

#include "base/error.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "panels/discover/finding_gallery.h"
#include "panels/discover/soup_options.h"
#include "panels/library/tile_painting.h"
#include "search/soups/soup_ash.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace lifeboat {

SoupPage::SoupPage()
    : button_(new QPushButton), more_(new QToolButton), options_(new SoupOptions),
      mistake_(wrappedLabel(Tone::Error)), status_(wrappedLabel(Tone::Quiet)),
      views_(new QButtonGroup(this)), gallery_(new FindingGallery) {
    layOut();
    connect(button_, &QPushButton::clicked, this,
            [this] { hunt_.isRunning() ? hunt_.stop() : search(); });
    connect(more_, &QToolButton::toggled, this, [this](bool shown) {
        options_->setVisible(shown);
        if (shown)
            emit optionsShown();
    });
    connect(options_, &SoupOptions::searchRequested, this, &SoupPage::search);
    connect(options_, &SoupOptions::openRequested, this,
            [this] { attempt([this] { emit openRequested(options_->namedSoup()); }); });
    connect(options_, &SoupOptions::edited, this, [this] {
        optionsEdited_ = true;
        mistake_->hide();
        hunt_.stop();
        showStatus();
    });
    connect(views_, &QButtonGroup::idClicked, this, &SoupPage::showView);

    connect(&hunt_, &SoupHunt::restarted, gallery_, [this] {
        exhibits_ = {};
        gallery_->clear();
    });
    connect(&hunt_, &SoupHunt::changed, gallery_, [this] {
        showStatus();
        if (views_->checkedId() != Collected)
            showFindings();
    });
    connect(&hunt_, &SoupHunt::collectionChanged, gallery_, [this] {
        if (views_->checkedId() == Collected)
            showFindings();
    });
    connect(gallery_, &FindingGallery::chosen, this,
            [this](const Finding& tile) { emit openRequested(exhibits_.leads.value(tile.key)); });
    connect(gallery_, &FindingGallery::picked, this,
            [this](const Finding& tile) { emit pickUpRequested(tile.cells); });
    showStatus();
}

void SoupPage::layOut() {
    button_->setObjectName("soupSearch");
    button_->setProperty("primary", true);
    // Here and below, a click leaves the keys with the canvas.
    button_->setFocusPolicy(Qt::TabFocus);
    more_->setText(tr("Options"));
    more_->setToolTip(tr("Symmetry, rule and seed, and opening a soup by its id"));
    more_->setCheckable(true);
    more_->setFocusPolicy(Qt::TabFocus);
    options_->hide();
    mistake_->setObjectName("soupMistake");
    mistake_->hide();
    status_->setObjectName("soupStatus");
    gallery_->setChooseText(tr("Open Its Soup"));
    gallery_->installEventFilter(this);

    auto* top = new QHBoxLayout;
    top->addWidget(button_, 1);
    top->addWidget(more_);
    auto* switches = new QHBoxLayout;
    switches->setSpacing(2);
    for (const QString& title : {tr("Objects"), tr("Long-lived"), tr("Collection")}) {
        auto* view = new QToolButton;
        view->setText(title);
        view->setCheckable(true);
        view->setChecked(views_->buttons().isEmpty());
        view->setFocusPolicy(Qt::TabFocus);
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        views_->addButton(view, static_cast<int>(views_->buttons().size()));
        switches->addWidget(view);
    }
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(tilePadding, 0, 8, 0);
    controls->addLayout(top);
    controls->addWidget(options_);
    controls->addWidget(mistake_);
    controls->addWidget(status_);
    controls->addLayout(switches);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 0, 0);
    column->addLayout(controls);
    column->addWidget(gallery_, 1);
}

void SoupPage::search() {
    attempt([this] {
        const SoupSeries series = options_->series(usualSeed_);
        optionsEdited_ = false;
        if (hunt_.isRunning() && series == hunt_.series())
            return;
        hunt_.start(series);
        if (views_->checkedId() == Collected)
            views_->button(Objects)->click();
    });
}

void SoupPage::setTheme(const Theme& theme) {
    gallery_->setTheme(theme);
}

void SoupPage::showEvent(QShowEvent*) {
    showFindings();
}

bool SoupPage::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Leave)
        QTimer::singleShot(0, this, &SoupPage::showFindings);
    return false;
}

void SoupPage::attempt(const std::function<void()>& action) {
    try {
        action();
        mistake_->hide();
    } catch (const Error& error) {
        mistake_->setText(capitalised(describe(error)));
        mistake_->show();
        more_->setChecked(true);
    }
}

void SoupPage::showStatus() {
    const SoupReport& report = hunt_.report();
    const bool goesOn = report.soups.count() > 0 && !optionsEdited_;
    button_->setText(hunt_.isRunning() ? tr("Stop")
                     : goesOn          ? tr("Keep Searching")
                                       : tr("Search Soups"));
    status_->setVisible(hunt_.isRunning() || report.soups.count() > 0);

    status_->setText(SoupExhibits::summaryOf(hunt_));
}

void SoupPage::showView() {
    exhibits_ = {};
    gallery_->setSections({});
    gallery_->setRows(views_->checkedId() == OddSoups);
    if (views_->checkedId() == Collected)
        hunt_.readCollection();
    showFindings();
}

void SoupPage::showFindings() {
    if (!isVisible())
        return;
    const int view = views_->checkedId();
    SoupExhibits next = view == Objects    ? SoupExhibits::ofObjects(hunt_)
                        : view == OddSoups ? SoupExhibits::ofOddSoups(hunt_)
                                           : SoupExhibits::ofCollection(hunt_);
    // A tile stays where the pointer found it.
    if (gallery_->underMouse() && hunt_.isRunning() && view == Objects)
        next.keepPlacesOf(exhibits_);
    exhibits_ = std::move(next);
    gallery_->setEmptyText(emptyText());
    gallery_->setSections(exhibits_.sections);
}

QString SoupPage::emptyText() const {
    if (views_->checkedId() == Collected)
        return tr("Every kind of object that you find is kept here, with how rare it is.");
    if (views_->checkedId() == OddSoups)
        return tr("Soups that last %1 generations or more will be listed here, with any that never "
                  "settle.")
            .arg(groupedNumber(SoupAsh::longLife));
    if (!hunt_.report().unsettled.empty())
        return tr("No soup has left any object yet. Those that did not settle are under "
                  "Long-lived.");
    if (hunt_.isRunning() || hunt_.report().soups.count() > 0)
        return tr("No soup has left any object yet.");
    return tr("A soup is a small square of random cells. Most settle into the same few objects, "
              "but now and then one makes something rare.\n\nSearch thousands a second, and see "
              "what turns up. Every find is kept under Collection.");
}

} // namespace lifeboat

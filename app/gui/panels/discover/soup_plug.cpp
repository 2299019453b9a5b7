#include "panels/discover/soup_plug.h"

#include "common/number_text.h"
#include "editing/verbs.h"
#include "formats/viewer_script.h"
#include "panels/discover/soup_options.h"
#include "panels/discover/soup_page.h"
#include "search/soups/soup_census.h"

namespace lifeboat {
namespace {

/// Opens soups in tabs. Browsing many leaves only one tab behind.
class SoupOpener : public QObject {
public:
    SoupOpener(const Shell& shell, QObject* parent)
        : QObject(parent), workspace_(shell.workspace),
          finding_(shell.addJob(SoupPage::tr("Finding where it appears"))) {}

    void open(const SoupLead& lead) {
        finding_->cancel();
        if (lead.code.empty())
            return show(lead, std::nullopt);
        finding_->start(
            [lead](Progress& progress) {
                return findAppearance(lead.soup, lead.rule, lead.code, progress);
            },
            [this, lead](const std::optional<Appearance>& found) { show(lead, found); });
    }

private:
    void show(const SoupLead& lead, const std::optional<Appearance>& found) {
        const Pattern cells = lead.soup.pattern();
        const Rect mark = found ? found->cells.bounds().grown(1) : Rect();
        Metadata metadata{
            .name =
                SoupPage::tr("Soup %1").arg(QString::fromStdString(lead.soup.text)).toStdString(),
            .comments = {lead.soup.description()}};
        if (found) {
            constexpr double naturalCellSize = 6;
            addLabel(metadata, {{mark.centre().x, mark.y - 3}, lead.name.toStdString()},
                     naturalCellSize);
        }
        PatternEditor& editor = replaceLast({.snapshot = {cells, lead.rule}, .metadata = metadata});
        EditorView& view = EditorView::of(editor);
        constexpr Coord room = 24;
        view.navigator.fit(cells.bounds().united(mark).grown(room));
        workspace_.canvas().setFocus();
        if (!found) {
            view.navigator.track(Navigator::Tracking::Widen);
            return workspace_.notify(lead.note);
        }
        editor.select(verb::select, Pattern::filled(mark));
        view.highlight(found->cells);
        workspace_.offer(SoupPage::tr("%1: this soup makes it under the label, at generation %2.")
                             .arg(lead.name, groupedNumber(found->generation)),
                         {SoupPage::tr("Go There"), [shown = QPointer(&editor), found] {
                              if (shown)
                                  shown->model.goTo(found->generation);
                          }});
    }

    PatternEditor& replaceLast(const StoredWork& work) {
        OpenDocuments& documents = workspace_.documents();
        const bool isSpare = last_ == &documents.current() && !last_->document.isModified() &&
                             last_->model.editsAsked() <= 1 &&
                             last_->document.origin().path.isEmpty();
        PatternEditor& editor = documents.add(work);
        if (isSpare)
            documents.remove(*last_);
        last_ = &editor;
        return editor;
    }

    Workspace& workspace_;
    BackgroundJob* finding_;
    QPointer<PatternEditor> last_;
};

} // namespace

void plugSoups(const DiscoverSite& site) {
    Workspace& workspace = site.shell.workspace;
    auto* page = new SoupPage;
    site.addPage(page, SoupPage::tr("Soups"));
    site.followTheme(page);
    site.shell.activity.report(page->hunt().job(), SoupPage::tr("Searching soups"));
    QObject::connect(page, &SoupPage::openRequested, new SoupOpener(site.shell, page),
                     &SoupOpener::open);
    QObject::connect(page, &SoupPage::pickUpRequested, &workspace,
                     [&workspace](const Snapshot& cells) { pickUpFinding(workspace, cells); });
    QObject::connect(page, &SoupPage::optionsShown, &workspace, [page, &workspace] {
        page->options().suggestRule(workspace.model().snapshot().rule);
    });
    QObject::connect(&page->hunt(), &SoupHunt::trouble, &workspace, &Workspace::notify);
    // A closed panel must not keep the machine busy. One behind another's tab searches on.
    QObject::connect(site.dock->toggleViewAction(), &QAction::toggled, page, [page](bool isOpen) {
        if (!isOpen)
            page->hunt().stop();
    });
    site.shell.actions.add(site.menu, {"searchSoups", SoupPage::tr("Search &Soups")}, [site, page] {
        site.bringUp(page);
        page->search();
    });
}

} // namespace lifeboat

#include "commands/commands.h"
#include "common/action_button.h"
#include "common/ask.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "dialogs/document/compare_dialog.h"
#include "editing/comparison.h"
#include "view/compare_pane.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>

namespace lifeboat {
namespace {

/// Links two tabs. While either is current, it shows the other beside it or over it.
class TabLink : public QObject {
public:
    TabLink(const Shell& shell, QMenu* menu)
        : QObject(&shell.workspace), shell_(shell), workspace_(shell.workspace),
          pane_(new ComparePane(workspace_.canvas())), bar_(new QWidget) {
        linked_ = shell.actions.addToggle(
            menu, {"compare", Menus::tr("&Compare with Another Tab"), "Shift+C"},
            [this](bool on) { on ? choose() : unlink(); });
        overlaid_ = shell.actions.addToggle(
            menu, {"compareOverlaid", Menus::tr("&Overlay the Two"), "Shift+V"},
            [this](bool) { showDifference(); });
        fit_ = shell.addCommand(menu, {"fitDifferences", Menus::tr("&Fit the Differences")},
                                [this](EditorView& view) {
                                    if (const Rect area = differingArea(); !area.empty())
                                        view.navigator.fit(area);
                                });
        fillBar();
        workspace_.addBeside(pane_);
        workspace_.addBelow(bar_);
        workspace_.follow({}, this, [this] { followCurrent(); });
        workspace_.follow({&Workspace::settingsChanged}, this, [this] { showDifference(); });
        workspace_.follow({&Workspace::cameraChanged, &Workspace::pointerMoved}, pane_,
                          [this] { pane_->update(); });
        connect(&workspace_.documents(), &OpenDocuments::removed, this,
                [this](const PatternEditor* closed) {
                    if (closed == leader_ || closed == follower_)
                        unlink();
                });
    }

private:
    void fillBar() {
        auto* row = new QHBoxLayout(bar_);
        row->setContentsMargins(12, 2, 6, 2);
        for (auto& [swatch, text] : keys_) {
            row->addWidget(swatch = plainLabel("■"));
            row->addWidget(text = plainLabel());
            text->setMinimumWidth(1); // A long title never widens the window.
            row->addSpacing(8);
        }
        keys_[0].second->setObjectName("onlyHere");
        keys_[1].second->setObjectName("onlyThere");
        row->addStretch();
        overlaid_->setIconText(Menus::tr("Overlay"));
        row->addWidget(actionButton(overlaid_, Qt::ToolButtonTextOnly));
        auto* stop = new QAction(Menus::tr("Stop Comparing"), this);
        connect(stop, &QAction::triggered, this, [this] { unlink(); });
        row->addWidget(actionButton(stop, Qt::ToolButtonTextOnly));
        bar_->hide();
    }

    void choose() {
        linked_->setChecked(false);
        QList<QPointer<PatternEditor>> others;
        QStringList titles;
        for (PatternEditor* editor : workspace_.documents().editors()) {
            if (editor != &workspace_.editor()) {
                others << editor;
                titles << editor->document.title().left(200);
            }
        }
        if (others.isEmpty())
            return workspace_.notify(Menus::tr("Open a second tab to compare this one with."));
        if (others.size() == 1)
            return link(others.first());
        openDialog(
            new CompareDialog(titles, &shell_.window), this,
            [this, others](const CompareDialog& chosen) { link(others.value(chosen.choice())); });
    }

    void link(PatternEditor* other) {
        unlink();
        if (other == &workspace_.editor() || !workspace_.documents().editors().contains(other))
            return;
        leader_ = &workspace_.editor();
        follower_ = other;
        followCurrent();
    }

    void unlink() {
        rest();
        leader_ = follower_ = nullptr;
        showDifference();
    }

    void rest() {
        if (std::exchange(comparison_, nullptr))
            follower_->model.cancelMoves();
    }

    void followCurrent() {
        rest();
        if (follower_ == &workspace_.editor()) {
            const Navigator& left = EditorView::of(*leader_).navigator;
            workspace_.view().navigator.lookAt(left.camera().centre(), left.cellSize());
            std::swap(leader_, follower_);
        }
        if (leader_ == &workspace_.editor()) {
            comparison_ = std::make_unique<Comparison>(leader_->model, follower_->model);
            connect(comparison_.get(), &Comparison::changed, this, [this] { showDifference(); });
            connect(comparison_.get(), &Comparison::failed, &workspace_, &Workspace::notify);
        }
        showDifference();
    }

    Rect differingArea() const {
        const auto found = comparison_ ? comparison_->difference() : std::nullopt;
        return found ? found->onlyOurs.bounds().united(found->onlyTheirs.bounds()) : Rect();
    }

    QString shortTitle(const PatternEditor& editor) const {
        return bar_->fontMetrics().elidedText(editor.document.title().left(200), Qt::ElideMiddle,
                                              160);
    }

    void showDifference() {
        const bool compares = bool(comparison_);
        linked_->setChecked(compares);
        overlaid_->setEnabled(compares);
        fit_->setEnabled(!differingArea().empty());
        bar_->setVisible(compares);
        pane_->setVisible(compares && !overlaid_->isChecked());
        std::optional<Difference> shown = compares ? comparison_->difference() : std::nullopt;
        pane_->setDifference(shown.value_or(Difference()));
        if (compares)
            describe(shown);
        if (shown && !overlaid_->isChecked())
            shown->onlyTheirs = {};
        if (!workspace_.documents().editors().isEmpty())
            workspace_.view().markDifference(shown);
    }

    void describe(const std::optional<Difference>& found) {
        const Theme& theme = workspace_.settings().theme;
        const bool differs = !differingArea().empty();
        for (const int side : {0, 1}) {
            QPalette colours;
            colours.setColor(QPalette::WindowText, QColor(side == 0 ? theme.died : theme.born));
            keys_[side].first->setPalette(colours);
            keys_[side].first->setVisible(differs);
        }
        const QString title = shortTitle(*follower_);
        QString here = found ? Menus::tr("The same as %1").arg(title) : Menus::tr("Comparing…");
        QString there;
        if (differs) {
            here = Menus::tr("%1 only here").arg(groupedNumber(found->onlyOurs.population()));
            there = Menus::tr("%1 only in %2")
                        .arg(groupedNumber(found->onlyTheirs.population()), title);
        }
        if (found && found->theirs.generation != found->ours.generation)
            (differs ? there : here) +=
                Menus::tr(", at generation %1").arg(groupedNumber(found->theirs.generation));
        keys_[0].second->setText(here);
        keys_[1].second->setText(there);
    }

    const Shell& shell_;
    Workspace& workspace_;
    ComparePane* pane_;
    QWidget* bar_;
    std::array<std::pair<QLabel*, QLabel*>, 2> keys_{}; ///< A swatch and its words, for each side.
    QAction* linked_ = nullptr;
    QAction* overlaid_ = nullptr;
    QAction* fit_ = nullptr;
    PatternEditor* leader_ = nullptr;
    PatternEditor* follower_ = nullptr;
    std::unique_ptr<Comparison> comparison_;
};

} // namespace

void addCompareCommands(const Shell& shell, QMenu* menu) {
    new TabLink(shell, menu);
}

} // namespace lifeboat

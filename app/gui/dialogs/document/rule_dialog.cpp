#include "dialogs/document/rule_dialog.h"

#include "base/error.h"
#include "common/icons.h"
#include "common/key_presses.h"
#include "common/plain_text.h"
#include "common/preferences.h"
#include "dialogs/choice_list.h"
#include "dialogs/document/rule_sample.h"
#include "dialogs/document/rule_search.h"
#include "dialogs/form_layout.h"
#include "dialogs/pattern_preview.h"
#include "engines/world_refusal.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

namespace lifeboat {
namespace {

constexpr Generation previewLength = 240;

/// In the order of the dialog's list.
std::array<Neighbourhood, 3> listedNeighbourhoods() {
    return {Neighbourhood::moore(), Neighbourhood::hexagonal(), Neighbourhood::vonNeumann()};
}

// A box's tick is its share.
static_assert(int(Conditions::Share::None) == Qt::Unchecked &&
              int(Conditions::Share::Some) == Qt::PartiallyChecked &&
              int(Conditions::Share::All) == Qt::Checked);

} // namespace

RuleDialog::RuleDialog(const Snapshot& current, QWidget* parent, RuleCatalog catalog)
    : FormDialog(tr("Rule"),
                 tr("How many live neighbours bring a cell to life, and how many keep it alive."),
                 tr("Use Rule"), parent),
      catalog_(std::move(catalog)), named_(catalog_.names()), cells_(current.pattern),
      presentWorld_(current.topology), search_(new QLineEdit),
      names_(new ChoiceList(tr("Named rules"))), words_(plainLabel()),
      preview_(new PatternPreview(sampleWorld(Rule(), 0).topology.bounds(), 4)),
      neighbourhood_(new QComboBox), states_(new QSpinBox), text_(new QLineEdit) {
    search_->setPlaceholderText(tr("Search names"));
    search_->setAccessibleName(tr("Search names"));
    search_->setToolTip(
        tr("Search all %1 named rules, by name, spelling or description").arg(named_.size()));
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(names_->width());
    search_->installEventFilter(this);
    // Room for four lines is kept, so that the preview holds still from rule to rule.
    words_->setObjectName("words");
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    words_->setFixedHeight(4 * fontMetrics().lineSpacing());
    neighbourhood_->addItems({tr("All eight"), tr("Six, hexagonal"), tr("Four, von Neumann")});
    states_->setRange(2, 256);
    text_->setObjectName("rule");

    auto* shape = new QHBoxLayout;
    auto* statesForm = new FormLayout;
    statesForm->addField(tr("S&tates"), states_,
                         tr("With more than two, a cell fades for a while before it is gone"));
    shape->addWidget(neighbourhood_, 1);
    shape->addSpacing(12);
    shape->addLayout(statesForm);
    auto* form = new FormLayout;
    form->addRow(makeCountBoxes());
    form->addField(tr("&Neighbours"), neighbourhood_, tr("Which of the cells around count"), shape);
    form->addField(tr("&Rule"), text_,
                   tr("A name, or a spelling such as B36/S23, B2-a/S12, 345/2/4, W30, "
                      "R2,C2,S3-7,B5 or B3/S23:T40,30"));
    auto* right = new QVBoxLayout;
    right->setSpacing(12);
    right->addWidget(preview_, 1);
    right->addWidget(words_);
    right->addLayout(form);
    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(search_);
    left->addWidget(names_, 1);
    body()->addLayout(left);
    body()->addLayout(right, 1);

    listNames();
    setRule(current.rule);
    restartPreview();
    // Typing a rule straight away must not be taken for a search of the names.
    text_->setFocus();
    text_->selectAll();
    connect(search_, &QLineEdit::textChanged, this, &RuleDialog::listNames);
    connect(names_, &QListWidget::itemSelectionChanged, this, &RuleDialog::readChosenName);
    connect(names_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(neighbourhood_, &QComboBox::activated, this, &RuleDialog::readControls);
    connect(states_, &QSpinBox::valueChanged, this, &RuleDialog::readControls);
    connect(text_, &QLineEdit::textEdited, this, &RuleDialog::readText);

    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &RuleDialog::stepPreview);
    clock->start(Preferences().values().reduceFlashing ? 400 : 80);
}

QLayout* RuleDialog::makeCountBoxes() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(8);
    grid->addWidget(plainLabel(tr("Born with")), 0, 0);
    grid->addWidget(plainLabel(tr("Survives with")), 1, 0);
    grid->setColumnMinimumWidth(1, 10);
    for (const int alive : {0, 1}) {
        for (int count = 0; count <= 8; ++count) {
            auto* box = counts_[alive][count] = new QCheckBox(QString::number(count));
            box->setObjectName((alive ? "S" : "B") + box->text());
            box->setToolTip(alive ? tr("A live cell survives with %1 live neighbours").arg(count)
                                  : tr("A dead cell is born with %1 live neighbours").arg(count));
            box->setAccessibleName(box->toolTip());
            grid->addWidget(box, alive, count + 2);
            connect(box, &QCheckBox::clicked, this, [this, box] {
                box->setTristate(false);
                readControls();
            });
        }
    }
    return grid;
}

void RuleDialog::listNames() {
    const QList<int> found = searchRuleNames(named_, search_->text());

    const QSignalBlocker quiet(names_);
    names_->clear();
    for (const int i : found) {
        auto* item = new QListWidgetItem(QString::fromUtf8(named_[i].name), names_);
        item->setToolTip(QString::fromUtf8(named_[i].spelling).left(60));
        item->setData(Qt::UserRole, i);
    }
    if (found.isEmpty())
        (new QListWidgetItem(tr("No rule has that name"), names_))->setFlags(Qt::NoItemFlags);
    selectOwnName();
}

// A rule may have several names, and the one that was chosen stays.
void RuleDialog::selectOwnName() {
    const std::string spelling = rule_.toString();
    const auto namesRule = [&](const QListWidgetItem* item) {
        const QVariant index = item->data(Qt::UserRole);
        return index.isValid() && named_[index.toInt()].spelling == spelling;
    };
    if (std::ranges::any_of(names_->selectedItems(), namesRule))
        return;
    const QSignalBlocker quiet(names_);
    names_->clearSelection();
    for (int row = 0; row < names_->count(); ++row) {
        if (namesRule(names_->item(row)))
            return names_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

void RuleDialog::readChosenName() {
    if (names_->selectedItems().isEmpty())
        return;
    const int index = names_->selectedItems().first()->data(Qt::UserRole).toInt();
    try {
        setRule(Rule::parse(named_[index].spelling, catalog_));
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

// From the search field, Down goes to the results. So does Enter, which must not accept a rule
// other than the one that was looked for.
bool RuleDialog::eventFilter(QObject* watched, QEvent* event) {
    const int key = pressedKey(*event);
    if (watched != search_ || (key != Qt::Key_Down && !isEnter(key)))
        return FormDialog::eventFilter(watched, event);
    if (names_->count() > 0 && names_->item(0)->flags().testFlag(Qt::ItemIsEnabled)) {
        names_->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
        names_->setFocus();
    }
    return true;
}

void RuleDialog::readText() {
    try {
        const RuleAndWorld typed = RuleAndWorld::parse(text_->text().toStdString(), catalog_);
        topology_ = typed.namesWorld ? std::optional(typed.topology) : std::nullopt;
        setRule(typed.rule, false);
        if (const std::string caution = catalog_.caution(text_->text().toStdString());
            !caution.empty() && !topology_)
            showWarning(QString::fromUtf8(caution));
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void RuleDialog::readControls() {
    Conditions::Shares shares{};
    for (const int alive : {0, 1})
        for (int count = 0; count <= 8; ++count)
            shares[alive][count] = Conditions::Share(counts_[alive][count]->checkState());
    const Conditions& before = rule_.conditions().value();
    const Conditions after =
        before.edited(shares, listedNeighbourhoods().at(neighbourhood_->currentIndex()),
                      states_->isEnabled() ? states_->value() : before.states);
    try {
        setRule(Rule::parse(rule_.definition().spellingWith(after), catalog_));
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void RuleDialog::setRule(const Rule& rule, bool spellIt) {
    if (std::exchange(rule_, rule) != rule)
        restartPreview();
    const std::string spelling = rule.toString();
    if (spellIt)
        text_->setText(
            QString::fromUtf8(RuleAndWorld{rule, topology_.value_or(Topology())}.toString()));

    selectOwnName();
    const std::string words = rule.definition().description();
    words_->setText(!words.empty()
                        ? QString::fromUtf8(words)
                        : tr("A cell has one of %1 states. A table gives its next, by its own and "
                             "those of its %2 neighbours.")
                              .arg(rule.stateCount())
                              .arg(rule.neighbourhood().size()));
    words_->setToolTip("<p>" + words_->text().toHtmlEscaped());

    const auto named = std::ranges::find(named_, spelling, &NamedRule::spelling);
    if (named != named_.end() && !named->description.empty())
        showNote(QString::fromUtf8(named->description));
    else if (rule.conditions() && !rule.conditions()->isTotalistic())
        showNote(tr("Where a box is half ticked, it matters how the neighbours are arranged."));
    else
        showNote(named == named_.end() ? QString()
                                       : tr("Known as %1.").arg(QString::fromUtf8(named->name)));
    if (topology_)
        warnOfCut(cells_, *topology_);
    if (const auto refusal = worldRefusal(rule, topology_.value_or(presentWorld_)))
        showProblem(tr("%1. End it with a colon to move to the plane.")
                        .arg(QString::fromStdString(*refusal)));
    showConditions();
}

// A rule that is not built on births and survivals can only be named or typed.
void RuleDialog::showConditions() {
    const std::optional<Conditions>& conditions = rule_.conditions();
    const auto listed = listedNeighbourhoods();
    const auto* found = std::ranges::find(listed, rule_.neighbourhood());
    neighbourhood_->setCurrentIndex(found == listed.end() ? -1 : int(found - listed.begin()));
    neighbourhood_->setEnabled(conditions.has_value());

    const QSignalBlocker quiet(states_);
    if (states_->value() != rule_.stateCount())
        states_->setValue(rule_.stateCount());
    states_->setEnabled(conditions && conditions->states == rule_.stateCount());

    const Conditions::Shares shares = conditions ? conditions->shares() : Conditions::Shares{};
    for (const int alive : {0, 1}) {
        for (int count = 0; count <= 8; ++count) {
            QCheckBox* box = counts_[alive][count];
            box->setTristate(false);
            box->setEnabled(conditions && count <= conditions->neighbourhood.size());
            box->setCheckState(Qt::CheckState(shares[alive][count]));
        }
    }
}

void RuleDialog::restartPreview() {
    stepping_.cancel();
    soup_ = sampleWorld(rule_, ++soupSeed_);
    preview_->setArea(soup_.topology.bounds());
    preview_->setCells(soup_.pattern, rule_);
}

void RuleDialog::stepPreview() {
    if (!isVisible() || stepping_.isRunning())
        return;
    if (soup_.generation >= previewLength || soup_.pattern.empty())
        return restartPreview();
    stepping_.start([soup = soup_](Progress& progress) { return advanced(soup, 1, &progress); },
                    [this](const Snapshot& next) {
                        soup_ = next;
                        preview_->setCells(soup_.pattern, soup_.rule);
                    });
}

} // namespace lifeboat

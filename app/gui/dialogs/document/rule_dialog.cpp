#include "dialogs/document/rule_dialog.h"

#include "base/error.h"
#include "common/plain_text.h"
#include "common/preferences.h"
#include "dialogs/choice_list.h"
#include "dialogs/form_layout.h"
#include "dialogs/pattern_preview.h"
#include "engines/engine.h"
#include "pattern/soup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

namespace lifeboat {
namespace {

const Topology previewWorld = Topology::torus(112, 52);
constexpr Generation previewLength = 240;

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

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
                 tr("Use rule"), parent),
      catalog_(std::move(catalog)), offered_(catalog_.offered()), cells_(current.pattern),
      names_(new ChoiceList(tr("Named rules"))),
      preview_(new PatternPreview(previewWorld.bounds(), 4)), neighbourhood_(new QComboBox),
      states_(new QSpinBox), text_(new QLineEdit) {
    for (const NamedRule& named : offered_)
        (new QListWidgetItem(toQString(named.name), names_))->setToolTip(toQString(named.spelling));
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
                   tr("A name, or a spelling such as B36/S23, B2-a/S12, 345/2/4 or B3/S23:T40,30"));
    auto* right = new QVBoxLayout;
    right->setSpacing(12);
    right->addWidget(preview_, 1);
    right->addLayout(form);
    body()->addWidget(names_);
    body()->addLayout(right, 1);

    setRule(current.rule);
    restartPreview();
    // Typing a rule straight away must not be taken for a search of the names.
    text_->setFocus();
    text_->selectAll();
    connect(names_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!names_->selectedItems().isEmpty())
            setRule(Rule::parse(offered_[names_->row(names_->selectedItems().first())].spelling,
                                catalog_));
    });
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

void RuleDialog::readText() {
    try {
        const RuleAndWorld typed = RuleAndWorld::parse(text_->text().toStdString(), catalog_);
        topology_ = typed.namesWorld ? std::optional(typed.topology) : std::nullopt;
        setRule(typed.rule, false);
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
        setRule(Rule::parse(after.toString(), catalog_));
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void RuleDialog::setRule(const Rule& rule, bool spellIt) {
    if (std::exchange(rule_, rule) != rule)
        restartPreview();
    const std::string spelling = rule.toString();
    if (spellIt)
        text_->setText(toQString(RuleAndWorld{rule, topology_.value_or(Topology())}.toString()));

    const QSignalBlocker quietNames(names_);
    const auto named = std::ranges::find(offered_, spelling, &NamedRule::spelling);
    if (named != offered_.end()) {
        names_->setCurrentRow(static_cast<int>(named - offered_.begin()),
                              QItemSelectionModel::ClearAndSelect);
        showNote(toQString(named->description));
    } else {
        names_->clearSelection();
        showNote(
            !rule.conditions() || rule.conditions()->isTotalistic()
                ? QString()
                : tr("Where a box is half ticked, it matters how the neighbours are arranged."));
    }
    if (topology_)
        warnOfCut(cells_, *topology_);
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
    soup_ = {makeSoup({-36, -16, 72, 32}, 0.45, ++soupSeed_), rule_, previewWorld};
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

#include "panels/discover/soup_options.h"

#include "base/error.h"
#include "common/icons.h"
#include "common/rule_names.h"
#include "search/soups/soup_census.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lifeboat {
namespace {

QString describeSymmetry(const QString& name) {
    const std::pair<const char*, QString> kinds[] = {
        {"C1", SoupOptions::tr("None")},          {"C2", SoupOptions::tr("Half turn")},
        {"C4", SoupOptions::tr("Quarter turns")}, {"D2_x", SoupOptions::tr("Diagonal mirror")},
        {"D2", SoupOptions::tr("One mirror")},    {"D4", SoupOptions::tr("Two mirrors")},
        {"D8", SoupOptions::tr("Four mirrors")}};
    for (const auto& [start, words] : kinds) {
        if (name.startsWith(start))
            return words + " (" + name + ')';
    }
    return name;
}

Rule soupRuleOf(const QString& text) {
    if (text.trimmed().isEmpty())
        return {};
    const RuleAndWorld where = RuleAndWorld::parse(text.trimmed().toStdString());
    if (!where.topology.isPlane())
        throw Error("soups are searched on the endless plane, not in " + where.topology.toString());
    return where.rule;
}

} // namespace

SoupOptions::SoupOptions()
    : rule_(new QComboBox), symmetry_(new QComboBox), seed_(new QLineEdit), id_(new QLineEdit) {
    rule_->setObjectName("soupRule");
    rule_->setEditable(true);
    rule_->setInsertPolicy(QComboBox::NoInsert);
    rule_->setCompleter(nullptr);
    for (const char* spelling : {"B3/S23", "B36/S23", "B38/S23", "B36/S125", "B3678/S34678"})
        suggestRule(Rule::parse(spelling));
    symmetry_->setObjectName("soupSymmetry");
    symmetry_->setToolTip(tr("Symmetric soups make large oscillators far more often"));
    for (const SoupSymmetry symmetry : SoupSymmetry::all())
        symmetry_->addItem(describeSymmetry(QString::fromStdString(symmetry.name())));
    for (QComboBox* box : {rule_, symmetry_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentTextChanged, this, &SoupOptions::edited);
    }
    seed_->setObjectName("soupSeed");
    seed_->setPlaceholderText(tr("Chosen at random"));
    seed_->setToolTip(tr("The same seed always gives the same soups"));
    id_->setObjectName("soupId");
    id_->setPlaceholderText(tr("Catagolue id"));
    id_->setToolTip(tr("A soup's id, in the symmetry and rule above, or its address on Catagolue"));
    QAction* open = id_->addAction(icon("chevron-right"), QLineEdit::TrailingPosition);
    open->setText(tr("Open This Soup"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Symmetry"), symmetry_);
    form->addRow(tr("Rule"), rule_);
    form->addRow(tr("Seed"), seed_);
    form->addRow(tr("Open soup"), id_);

    connect(seed_, &QLineEdit::textChanged, this, &SoupOptions::edited);
    connect(seed_, &QLineEdit::returnPressed, this, &SoupOptions::searchRequested);
    connect(rule_->lineEdit(), &QLineEdit::returnPressed, this, &SoupOptions::searchRequested);
    connect(id_, &QLineEdit::returnPressed, this, &SoupOptions::openRequested);
    connect(open, &QAction::triggered, this, &SoupOptions::openRequested);
}

SoupSeries SoupOptions::series(const std::string& usualSeed) const {
    const Rule rule = soupRuleOf(rule_->currentText());
    checkSearchable(rule);
    const std::string seed = seed_->text().trimmed().toStdString();
    return {rule, SoupSymmetry::all()[symmetry_->currentIndex()], seed.empty() ? usualSeed : seed};
}

SoupLead SoupOptions::namedSoup() const {
    const SoupReference named = SoupReference::parse(
        id_->text().trimmed().toStdString(), SoupSymmetry::all()[symmetry_->currentIndex()]);
    return {named.id, soupRuleOf(named.rule.empty() ? rule_->currentText()
                                                    : QString::fromStdString(named.rule))};
}

void SoupOptions::suggestRule(const Rule& rule) {
    const QString text = nameOrSpelling(rule);
    if (rule_->findText(text) < 0)
        rule_->addItem(text);
}

} // namespace lifeboat

#include "dialogs/document/world_dialog.h"

#include "base/error.h"
#include "common/ask.h"
#include "common/plain_text.h"
#include "common/rule_names.h"
#include "common/world_shapes.h"
#include "dialogs/choice_list.h"
#include "dialogs/document/rule_dialog.h"
#include "dialogs/document/world_diagram.h"
#include "dialogs/form_layout.h"
#include "engines/world_refusal.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace lifeboat {
namespace {

/// A box for a side, starting at a round size that holds the cells from `first` to `end`.
QSpinBox* makeSideBox(Coord first, Coord end, Coord least) {
    const Coord reach = std::clamp<Coord>(std::max(-first, end), least / 2, Topology::maxSide / 2);
    auto* box = new QSpinBox;
    box->setRange(1, Topology::maxSide);
    box->setValue(static_cast<int>((2 * reach + 9) / 10 * 10));
    box->setSingleStep(10);
    return box;
}

} // namespace

WorldDialog::WorldDialog(Purpose purpose, const Snapshot& current, QWidget* parent)
    : FormDialog(purpose == Purpose::New ? tr("New world") : tr("World"),
                 tr("How far the world goes, and what happens at its edges."),
                 purpose == Purpose::New ? tr("Create") : tr("Change World"), parent),
      cells_(purpose == Purpose::New ? Pattern() : current.pattern),
      topology_(purpose == Purpose::New ? Topology() : current.topology), rule_(current.rule),
      shapes_(new ChoiceList(tr("Kind of world"))), diagram_(new WorldDiagram),
      width_(makeSideBox(cells_.bounds().x, cells_.bounds().right(), 160)),
      height_(makeSideBox(cells_.bounds().y, cells_.bounds().bottom(), 100)),
      notation_(new QLineEdit(QString::fromStdString(topology_.toString()))) {
    for (const WorldShape& shape : worldShapes())
        (new QListWidgetItem(shape.name, shapes_))->setToolTip(shape.description);
    width_->setObjectName("width");
    height_->setObjectName("height");
    notation_->setObjectName("notation");
    notation_->setPlaceholderText(tr("Such as T160,100"));

    auto* form = new FormLayout;
    form->addField(tr("&Width"), width_, tr("Cells across"));
    form->addField(tr("&Height"), height_, tr("Cells down"));
    form->addField(tr("&Notation"), notation_,
                   tr("The world as pattern files write it, after the rule and a colon"));
    if (purpose == Purpose::New) {
        ruleButton_ = new QPushButton;
        ruleButton_->setObjectName("chooseRule");
        ruleButton_->setAutoDefault(false);
        form->addField(tr("&Rule"), ruleButton_, tr("Choose another rule"));
        connect(ruleButton_, &QPushButton::clicked, this, &WorldDialog::chooseRule);
        setRule(rule_);
    }
    auto* right = new QVBoxLayout;
    right->setSpacing(12);
    right->addWidget(diagram_, 1);
    right->addLayout(form);
    body()->addWidget(shapes_);
    body()->addLayout(right, 1);

    if (purpose == Purpose::New)
        keepTheRestBehindMore(form);
    showTopology();
    shapes_->setFocus();
    connect(shapes_, &QListWidget::currentRowChanged, this, &WorldDialog::readControls);
    connect(width_, &QSpinBox::valueChanged, this, &WorldDialog::readControls);
    connect(height_, &QSpinBox::valueChanged, this, &WorldDialog::readControls);
    connect(notation_, &QLineEdit::textEdited, this, &WorldDialog::readNotation);
}

void WorldDialog::keepTheRestBehindMore(QFormLayout* form) {
    const auto setShown = [this, form](bool all) {
        for (int row = TubeRow; row < shapes_->count(); ++row)
            shapes_->setRowHidden(row, !all);
        form->setRowVisible(notation_, all);
        // A rule other than Life is carried over, which must not go unseen.
        form->setRowVisible(ruleButton_, all || rule_ != Rule());
    };
    setShown(false);
    QPushButton* more = buttons()->addButton(tr("&More"), QDialogButtonBox::ResetRole);
    more->setObjectName("more");
    more->setAutoDefault(false);
    more->setToolTip(tr("Other rules, and stranger worlds"));
    connect(more, &QPushButton::clicked, this, [this, more, setShown] {
        setShown(true);
        shapes_->setFocus();
        more->hide();
    });
}

void WorldDialog::readControls() {
    QString notation = worldShapes().value(shapes_->currentRow()).notation;
    if (shapes_->currentRow() == rowOf(topology_)) {
        // Only the size changes: a typed shift, twist or endless side stays.
        Topology resized = topology_;
        resized.width = resized.width ? width_->value() : 0;
        resized.height = resized.height ? height_->value() : 0;
        if (resized.isFinite() && shapes_->currentRow() == ShiftedRow &&
            (resized.shiftX % resized.width == 0 && resized.shiftY % resized.height == 0))
            return showProblem(tr("The side must be longer than its shift."));
        notation = QString::fromStdString(resized.toString());
    }
    notation.replace('w', QString::number(width_->value()))
        .replace('h', QString::number(height_->value()));
    notation_->setText(notation);
    readNotation(notation);
}

void WorldDialog::readNotation(const QString& notation) {
    try {
        topology_ = Topology::parse(notation.section(':', -1).toStdString());
        showTopology();
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void WorldDialog::showTopology() {
    const QSignalBlocker quiet(shapes_);
    shapes_->setCurrentRow(rowOf(topology_));
    for (const auto& [box, side] :
         {std::pair(width_, topology_.width), {height_, topology_.height}}) {
        const QSignalBlocker quietBox(box);
        if (side > 0 && side != box->value())
            box->setValue(static_cast<int>(side));
        box->setEnabled(side > 0 && (box == width_ || rowOf(topology_) != SphereRow));
    }
    if (ruleButton_) {
        // The plane has no size to ask for.
        auto* form = findChild<QFormLayout*>();
        form->setRowVisible(width_, !topology_.isPlane());
        form->setRowVisible(height_, !topology_.isPlane());
    }
    diagram_->setTopology(topology_);
    showConsequences();
}

void WorldDialog::showConsequences() {
    if (const auto refusal = worldRefusal(rule_, topology_))
        showProblem(QString::fromStdString(*refusal));
    else if (!warnOfCut(cells_, topology_))
        showNote(worldShapes().at(rowOf(topology_)).description);
}

void WorldDialog::chooseRule() {
    openDialog(new RuleDialog({.rule = rule_}, this), this, [this](const RuleDialog& chosen) {
        setRule(chosen.rule());
        if (chosen.topology()) {
            notation_->setText(QString::fromStdString(chosen.topology()->toString()));
        }
        readNotation(notation_->text());
    });
}

void WorldDialog::setRule(const Rule& rule) {
    rule_ = rule;
    ruleButton_->setText(withoutMnemonics(nameOrSpelling(rule).left(32)) + u'…');
}

} // namespace lifeboat

#include "panels/analysis/population_panel.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"
#include "common/activity_indicator.h"
#include "common/ask.h"
#include "common/write_aside.h"
#include "panels/analysis/population_graph.h"
#include "panels/analysis/population_record.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace lifeboat {

PopulationPanel::PopulationPanel(QWidget* parent)
    : QWidget(parent), graph_(new PopulationGraph), export_(new QPushButton(tr("Export CSV…"))) {
    export_->setToolTip(tr("Save the generations and populations for a spreadsheet"));
    export_->setFocusPolicy(Qt::TabFocus);
    auto* side = new QVBoxLayout;
    side->addWidget(export_);
    side->addWidget(new ActivityIndicator(filling_));
    side->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 10, 6);
    row->setSpacing(14);
    row->addWidget(graph_, 1);
    row->addLayout(side);
    refresh();

    connect(export_, &QPushButton::clicked, this, &PopulationPanel::exportCsv);
    connect(graph_, &PopulationGraph::generationChosen, this,
            [this](Generation generation) { model_->goTo(generation); });
}

void PopulationPanel::setModel(LifeModel* model) {
    if (model_) {
        model_->disconnect(this);
        record_->disconnect(this);
    }
    filling_.cancel();
    model_ = model;
    record_ = model ? PopulationRecord::of(model) : nullptr;
    if (model) {
        connect(record_, &PopulationRecord::changed, this, &PopulationPanel::refresh);
        connect(model, &LifeModel::edited, this, [this] { filling_.cancel(); });
        connect(model, &QObject::destroyed, this, [this] { setModel(nullptr); });
    }
    refresh();
}

void PopulationPanel::refresh() {
    export_->setEnabled(!model_.isNull());
    graph_->setLog(model_ ? &record_->log() : nullptr, model_ ? model_->generation() : 0);
    if (model_ && isVisible() && !model_->isRunning() && model_->isCaughtUp())
        record_->fillGaps(filling_);
    else if (model_ && model_->isRunning())
        filling_.cancel();
}

void PopulationPanel::exportCsv() {
    askWhereToExport(this, tr("Export the Population"), "population.csv",
                     [this](const QString& path) {
                         if (record_)
                             saveCsv(path);
                     });
}

void PopulationPanel::saveCsv(const QString& path) {
    writeAside(
        this,
        [path, csv = record_->log().toCsv()](Progress&) {
            saveAtomically(path.toStdString(), csv);
            return path;
        },
        [this](const QString& saved) { emit message(tr("Saved %1").arg(saved)); },
        [this](const QString& cause) { emit message(cause); });
}

void PopulationPanel::showEvent(QShowEvent*) {
    refresh();
}

void PopulationPanel::hideEvent(QHideEvent*) {
    filling_.cancel();
}

} // namespace lifeboat

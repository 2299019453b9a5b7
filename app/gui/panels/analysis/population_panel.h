#pragma once

#include "model/background_job.h"
#include "model/life_model.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace lifeboat {

class PopulationGraph;
class PopulationRecord;

/// A live graph of a document's population. While hidden it only notes each frame's count.
class PopulationPanel : public QWidget {
    Q_OBJECT

public:
    explicit PopulationPanel(QWidget* parent = nullptr);

    /// May be null. A model's graph starts when it is first set, and lasts as long as it does.
    void setModel(LifeModel* model);
    QSize sizeHint() const override { return {260, 220}; }

public slots:
    /// Asks for a file, and writes the graph's samples to it.
    void exportCsv();

signals:
    /// The export is done, or has failed. The text is plain.
    void message(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void saveCsv(const QString& path);

    QPointer<LifeModel> model_;
    QPointer<PopulationRecord> record_;
    BackgroundJob filling_;
    PopulationGraph* graph_;
    QPushButton* export_;
};

} // namespace lifeboat

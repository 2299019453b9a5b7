#pragma once

#include "analysis/identify.h"
#include "model/background_job.h"
#include "picture/theme.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace lifeboat {

/// Says in plain words what a pattern is. Hiding it gives up a search that is under way.
class IdentifyPanel : public QWidget {
    Q_OBJECT

public:
    explicit IdentifyPanel(QWidget* parent = nullptr);

    QSize sizeHint() const override { return {260, 300}; }

public slots:
    void identify(const lifeboat::Snapshot& snapshot);
    /// Takes away an answer that no longer holds.
    void clear();
    void setTheme(const lifeboat::Theme& theme);

signals:
    /// The user pressed Identify: answer by calling identify() with the pattern or the selection.
    void identifyRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showWords(const QString& headline, const QString& behaviour);

    void showFacts(const Identity& identity);
    void addFact(const QString& label, const QString& value, const QString& meaning);
    void showPicture();

    BackgroundJob job_;
    Theme theme_ = Theme::make();
    Snapshot subject_;
    QLabel* picture_;
    QLabel* headline_;
    QLabel* behaviour_;
    QFormLayout* facts_;
};

} // namespace lifeboat

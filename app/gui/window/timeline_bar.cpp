#include "window/timeline_bar.h"

#include "common/action_button.h"
#include "common/action_registry.h"
#include "common/key_hints.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "shell/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QSpinBox>

namespace lifeboat {
namespace {

class TimeSlider : public QSlider {
public:
    explicit TimeSlider(Workspace& workspace) : QSlider(Qt::Horizontal), workspace_(workspace) {
        setObjectName("timeline");
        setFocusPolicy(Qt::NoFocus);
        setAccessibleName(TimelineBar::tr("Timeline"));
        setToolTipWithKeys(this, TimelineBar::tr("Drag to go back in time"), {"stepBack", "step"});
        connect(this, &QSlider::sliderPressed, this, [this] { workspace_.model().pause(); });
        connect(this, &QSlider::sliderReleased, this, [this] {
            workspace_.model().whenConfirmed(this, [this](const Frame&) { showFrame(); });
        });
        connect(this, &QSlider::valueChanged, this, [this](int step) {
            const Frame& frame = workspace_.model().frame();
            workspace_.model().goTo(
                frame.earliest +
                static_cast<Generation>(WideCoord{span()} * step / std::max(maximum(), 1)));
        });
        workspace.follow({&Workspace::frameChanged}, this, [this] { showFrame(); });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        QPainter painter(this);
        constexpr int handleWidth = 4;
        for (const Generation edit : marks_) {
            const int x =
                handleWidth / 2 + (width() - handleWidth) * stepOf(edit) / std::max(maximum(), 1);
            painter.fillRect(x - 1, 0, 2, 3, palette().placeholderText());
        }
    }

private:
    Generation span() const {
        return workspace_.model().frame().furthest - workspace_.model().frame().earliest;
    }

    int stepOf(Generation generation) const {
        const WideCoord since =
            std::clamp<Generation>(generation - workspace_.model().frame().earliest, 0, span());
        return span() == 0 ? 0 : static_cast<int>((since * maximum() + span() / 2) / span());
    }

    void showFrame() {
        const LifeModel& model = workspace_.model();
        if (isSliderDown())
            return;
        const QSignalBlocker onlyShowing(this);
        constexpr Generation mostSteps = 10'000;
        setMaximum(static_cast<int>(std::min(span(), mostSteps)));
        setValue(stepOf(model.generation()));
        setEnabled(span() > 0);
        if (marks_ != model.frame().edits || (!marks_.empty() && model.isRunning())) {
            marks_ = model.frame().edits;
            update();
        }
    }

    Workspace& workspace_;
    std::vector<Generation> marks_;
};

QSpinBox* forecastDistance(Workspace& workspace, const ActionRegistry& actions) {
    auto* distance = new QSpinBox;
    distance->setObjectName("forecastDistance");
    distance->setRange(1, 1'000'000);
    distance->setSingleStep(10);
    distance->setPrefix("+");
    distance->setFixedWidth(distance->fontMetrics().horizontalAdvance("+88888") + 34);
    distance->setKeyboardTracking(false);
    distance->setAccessibleName(TimelineBar::tr("Generations ahead"));
    setToolTipWithKey(distance, TimelineBar::tr("How many generations ahead the forecast looks"),
                      "forecastDistance");
    QObject::connect(distance, &QSpinBox::valueChanged, &workspace, [&workspace](int generations) {
        workspace.editor().setForecast(true, generations);
    });
    QObject::connect(distance, &QSpinBox::editingFinished, &workspace, [&workspace, distance] {
        if (distance->hasFocus())
            workspace.canvas().setFocus();
    });
    QObject::connect(actions["forecastDistance"], &QAction::triggered, distance, [distance] {
        distance->setFocus();
        distance->selectAll();
    });
    workspace.follow({&Workspace::forecastChanged}, distance, [&workspace, distance] {
        const Forecast& forecast = workspace.editor().forecast;
        distance->setVisible(forecast.isOn());
        const QSignalBlocker onlyShowing(distance);
        if (distance->value() != forecast.distance())
            distance->setValue(static_cast<int>(forecast.distance()));
    });
    return distance;
}

} // namespace

TimelineBar::TimelineBar(Workspace& workspace, const ActionRegistry& actions) {
    QLabel* end = plainLabel({}, Tone::Quiet);
    end->setToolTip(tr("The furthest generation reached"));
    workspace.follow({&Workspace::frameChanged}, this, [end, &workspace] {
        const Generation furthest = workspace.model().frame().furthest;
        end->setText(furthest < 100'000 ? groupedNumber(furthest)
                                        : roughNumber(static_cast<double>(furthest)));
    });
    end->setFixedWidth(fontMetrics().horizontalAdvance("88,888") + 4);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 6, 0);
    row->setSpacing(8);
    row->addWidget(actionButton(actions["stepBack"]));
    row->addWidget(plainLabel(tr("Timeline"), Tone::Quiet));
    row->addWidget(new TimeSlider(workspace), 1);
    row->addWidget(end);
    QToolButton* forecast = actionButton(actions["forecast"]);
    row->addWidget(forecast);
    forecast->hide();
    connect(actions["forecast"], &QAction::toggled, forecast, &QWidget::setVisible);
    row->addWidget(forecastDistance(workspace, actions));
    auto* questions = new QHBoxLayout;
    questions->setSpacing(0);
    for (const char* id : {"explain", "identify", "census"}) {
        QToolButton* button = actionButton(actions[id], Qt::ToolButtonTextBesideIcon);
        button->setMinimumWidth(30);
        questions->addWidget(button);
    }
    row->addLayout(questions);
}

} // namespace lifeboat

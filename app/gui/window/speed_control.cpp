#include "window/speed_control.h"

#include "common/key_hints.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "common/speed_scale.h"
#include "shell/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace lifeboat {

SpeedControl::SpeedControl(Workspace& workspace) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setRange(0, speed_scale::lastPlace);
    slider->setSingleStep(3);
    slider->setPageStep(30);
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setAccessibleName(tr("Speed"));
    setToolTipWithKeys(slider, tr("Speed"), {"faster", "slower"});
    slider->setMinimumWidth(60);
    QLabel* label = plainLabel({}, Tone::Quiet);
    label->setObjectName("speedLabel");
    label->setToolTip(
        tr("Generations a second: those achieved while running, else those asked for"));
    label->setFixedWidth(fontMetrics().horizontalAdvance(tr("%1 gen/s").arg("888M")) + 4);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(plainLabel(tr("Speed")));
    row->addWidget(slider);
    row->addWidget(label);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMaximumWidth(440);

    connect(slider, &QSlider::valueChanged, this, [&workspace](int place) {
        workspace.documents().chooseSpeed(speed_scale::speedAt(place));
    });
    workspace.follow(
        {&Workspace::runChanged, &Workspace::frameChanged}, this, [slider, label, &workspace] {
            const LifeModel& model = workspace.model();
            const QSignalBlocker onlyShowing(slider);
            slider->setValue(speed_scale::placeOf(model.speed()));
            const double achieved = model.isRunning() ? model.frame().achievedSpeed : 0;
            if (achieved == 0 && model.speed() == LifeModel::fullSpeed)
                label->setText(tr("Full speed"));
            else
                label->setText(
                    tr("%1 gen/s")
                        .arg(roughNumber(achieved > 0 ? achieved
                                                      : model.speed() *
                                                            static_cast<double>(
                                                                model.stepSize().generations()))));
        });
}

} // namespace lifeboat

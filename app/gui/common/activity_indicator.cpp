#include "common/activity_indicator.h"

#include "common/action_button.h"
#include "common/icons.h"
#include "common/plain_text.h"
#include "model/background_job.h"
#include "model/life_model.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace lifeboat {

ActivityIndicator::ActivityIndicator() : label_(plainLabel()), bar_(new QProgressBar) {
    bar_->setMinimumWidth(110);
    bar_->setAccessibleName(tr("Progress"));
    auto* stop = new QAction(icon("x"), tr("Cancel"), this);
    connect(stop, &QAction::triggered, this, &ActivityIndicator::cancel);
    QToolButton* button = actionButton(stop);
    button->setObjectName("cancel");
    button->setIconSize({12, 12});
    stop_ = button;

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label_);
    row->addWidget(bar_, 1);
    row->addWidget(button);
    hide();
    poll_.setInterval(std::chrono::milliseconds(200));
    connect(&poll_, &QTimer::timeout, this, &ActivityIndicator::refresh);
}

void ActivityIndicator::watch(BackgroundJob& job, const QString& label) {
    activities_.append({&job, label, [&job] { return job.isRunning(); },
                        [&job] { return job.fraction(); }, [&job] { job.cancel(); }});
    connect(&job, &BackgroundJob::runningChanged, this, [this] {
        if (active())
            poll_.start();
        else
            refresh();
    });
}

void ActivityIndicator::watch(LifeModel& model) {
    activities_.append({&model, tr("Computing…"), [&model] { return model.isBusy(); },
                        [&model] { return model.busyFraction(); }, [&model] { model.cancel(); }});
    connect(&model, &LifeModel::busyChanged, this, &ActivityIndicator::refresh);
}

void ActivityIndicator::report(BackgroundJob& job, const QString& label) {
    watch(job, label);
    activities_.last().cancel = nullptr;
}

const ActivityIndicator::Activity* ActivityIndicator::active() {
    activities_.removeIf([](const Activity& each) { return !each.owner; });
    const Activity* found = nullptr;
    for (const Activity& each : std::as_const(activities_))
        if (each.isActive() && (!found || (each.cancel && !found->cancel)))
            found = &each;
    return found;
}

void ActivityIndicator::refresh() {
    const Activity* activity = active();
    setVisible(activity != nullptr);
    if (!activity) {
        poll_.stop();
        return;
    }
    poll_.start();
    label_->setText(activity->label);
    label_->setVisible(!activity->label.isEmpty());
    stop_->setVisible(bool(activity->cancel));
    const int percent = static_cast<int>(100 * activity->fraction());
    bar_->setMaximum(percent > 0 ? 100 : 0);
    bar_->setValue(percent);
}

bool ActivityIndicator::cancel() {
    const Activity* activity = active();
    if (!activity || !activity->cancel)
        return false;
    std::function(activity->cancel)();
    emit cancelled();
    return true;
}

} // namespace lifeboat

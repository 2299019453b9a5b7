#include "job_progress.h"

#include "background_job.h"
#include "icons.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace lifeboat {

JobProgress::JobProgress(BackgroundJob* job, QWidget* parent) : QWidget(parent) {
    constexpr int steps = 1000;
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setIcon(icon("x"));
    cancel->setToolTip(tr("Cancel"));
    cancel->setAccessibleName(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(bar, 1);
    row->addWidget(cancel);
    hide();

    tick_.setInterval(200);
    connect(&tick_, &QTimer::timeout, this, [this, job, bar] {
        bar->setValue(static_cast<int>(job->fraction() * steps));
        show();
    });
    connect(job, &BackgroundJob::runningChanged, this, [this](bool running) {
        hide();
        if (running)
            tick_.start();
        else
            tick_.stop();
    });
    connect(cancel, &QToolButton::clicked, this, [this, job] {
        job->cancel();
        emit cancelled();
    });
}

} // namespace lifeboat

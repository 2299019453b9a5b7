#pragma once

#include <QTimer>
#include <QWidget>

namespace lifeboat {

class BackgroundJob;

/// A progress bar and a cancel button for a job. It appears only once the job has proved slow.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    explicit JobProgress(BackgroundJob* job, QWidget* parent = nullptr);

signals:
    /// The user has cancelled the job.
    void cancelled();

private:
    QTimer tick_;
};

} // namespace lifeboat

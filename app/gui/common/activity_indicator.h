#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>

class QLabel;
class QProgressBar;

namespace lifeboat {

class BackgroundJob;
class LifeModel;

/// Shows the progress of whatever has been running for a noticeable time, with a way to cancel it.
class ActivityIndicator : public QWidget {
    Q_OBJECT

public:
    ActivityIndicator();
    explicit ActivityIndicator(BackgroundJob& job) : ActivityIndicator() { watch(job); }

    void watch(BackgroundJob& job, const QString& label = {});
    void watch(LifeModel& model);
    /// For work that is not the user's to cancel. It shows only while nothing else does.
    void report(BackgroundJob& job, const QString& label);
    /// Whether anything is under way, shown yet or not.
    bool isActive() { return active() != nullptr; }
    /// False if nothing that can be cancelled is under way.
    bool cancel();

signals:
    void cancelled();

private:
    struct Activity {
        QPointer<QObject> owner;
        QString label;
        std::function<bool()> isActive;
        std::function<double()> fraction;
        std::function<void()> cancel;
    };

    const Activity* active();
    void refresh();

    QList<Activity> activities_;
    QLabel* label_;
    QProgressBar* bar_;
    QWidget* stop_;
    QTimer poll_;
};

} // namespace lifeboat

#pragma once

#include "model/background_job.h"
#include "rules/snapshot.h"

#include <QElapsedTimer>

namespace lifeboat {

/// The world some generations ahead, kept up to date off the GUI thread. Call it from the GUI
/// thread only.
class Forecast : public QObject {
    Q_OBJECT

public:
    /// Gives the world to look ahead from. It is called on another thread.
    using Source = std::function<Snapshot()>;

    Forecast();

    bool isOn() const { return on_; }
    Generation distance() const { return distance_; }
    /// Call update() after it.
    void set(bool on, Generation distance);
    void update(Source source);

    const Pattern& cells() const { return outlook_.cells; }
    /// Where life passes on the way there.
    const Pattern& trail() const { return outlook_.trail; }

signals:
    void changed();
    /// Once, until it has worked again. The message is plain text.
    void failed(const QString& message);

private:
    struct Outlook {
        Pattern cells;
        Pattern trail;
    };

    static Outlook lookAhead(const Snapshot& world, Generation distance, Progress& progress);
    void startWaiting();

    bool on_ = false;
    bool failing_ = false;
    Generation distance_ = 100;
    Outlook outlook_;
    Source waiting_;
    BackgroundJob job_;
    QElapsedTimer jobAge_;
};

} // namespace lifeboat

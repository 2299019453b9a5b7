#pragma once

#include <QWidget>

namespace lifeboat {

class Workspace;

/// The one speed slider, with the speed achieved beside it. Each step is a factor of √2.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(Workspace& workspace);

    /// The speed so many doublings from this one, as far as the slider goes.
    static double doubled(double speed, int times);
};

} // namespace lifeboat

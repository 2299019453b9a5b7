#pragma once

#include <QWidget>

namespace lifeboat {

class Workspace;

/// The one speed slider, with the speed achieved beside it.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(Workspace& workspace);
};

} // namespace lifeboat

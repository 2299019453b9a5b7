#pragma once

#include "dialogs/form_dialog.h"
#include "pattern/count.h"

namespace lifeboat {

/// Asks for a generation: `5206`, `1e9`, `2^40`, or from the present one, `+1000` and `-10`.
class GoToDialog : public FormDialog {
    Q_OBJECT

public:
    explicit GoToDialog(Generation current, QWidget* parent = nullptr);

    Generation generation() const { return target_; }

private:
    void read(const QString& typed);

    Generation current_;
    Generation target_;
};

} // namespace lifeboat

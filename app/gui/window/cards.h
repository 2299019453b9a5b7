#pragma once

#include "shell/card.h"

namespace lifeboat {

class ActionRegistry;
class Workspace;

/// The first three things to try, shown over the opening soup until it is dismissed.
class HintCard : public Card {
    Q_OBJECT

public:
    HintCard(const Workspace& workspace, const ActionRegistry& actions);

private:
    bool dismissed_;
};

/// Buttons for what can be done with a selection or a floating paste, shown while there is one.
class ContextCard : public Card {
    Q_OBJECT

public:
    ContextCard(const Workspace& workspace, const ActionRegistry& actions);
};

} // namespace lifeboat

#pragma once

class QToolBar;
class QWidget;

namespace lifeboat {

class ActionRegistry;
class Workspace;

/// Play, step, reset, speed, random fill, clear, the library and the music.
QToolBar* makeMainToolBar(Workspace& workspace, const ActionRegistry& actions,
                          QWidget* musicButton);
/// The tools, the mirrors and, in a rule with more than two states, the state to draw.
QToolBar* makeToolsBar(Workspace& workspace, const ActionRegistry& actions);

} // namespace lifeboat

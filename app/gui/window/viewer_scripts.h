#pragma once

namespace lifeboat {

class Workspace;

/// From now on, shows and runs each new tab as the LifeViewer script in its comments asks.
void playViewerScripts(Workspace& workspace);

} // namespace lifeboat

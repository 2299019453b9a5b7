#pragma once

namespace lifeboat {

struct PanelSite;

void plugLibrary(const PanelSite& site);

} // namespace lifeboat

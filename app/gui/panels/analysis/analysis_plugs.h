#pragma once

namespace lifeboat {

struct PanelSite;

void plugIdentify(const PanelSite& site);
void plugCensus(const PanelSite& site);
void plugPopulation(const PanelSite& site);

} // namespace lifeboat

#include "analysis/objects/object_finder.h"

#include "analysis/objects/canonical_code.h"
#include "analysis/objects/clusters.h"
#include "analysis/objects/independent_parts.h"

namespace lifeboat {

ObjectFinder::ObjectFinder(Inquiry& inquiry)
    : inquiry_(inquiry), engine_(MeteredEngine::inTheOpen(inquiry)) {}

std::optional<std::vector<Object>> ObjectFinder::onPlane(const Cells& cells, Generation generation,
                                                         Generation maxPeriod) {
    inquiry_.meter.spendOnCells(2 * cells.size());
    const Generation parity = inquiry_.rule.alternates() ? generation % 2 : 0;
    const Point origin = cells.front().position;
    const auto entry = known_[parity].try_emplace(translatedCells(cells, -origin)).first;
    Known& known = entry->second;
    if (known.objects.empty() && known.generations < maxPeriod)
        known = examine(entry->first, parity, maxPeriod);
    if (known.objects.empty() || known.generations > maxPeriod)
        return std::nullopt;
    std::vector<Object> objects = known.objects;
    for (Object& object : objects)
        object.origin = object.origin + origin;
    return objects;
}

ObjectFinder::Known ObjectFinder::examine(const Cells& cells, Generation parity,
                                          Generation maxPeriod) {
    const auto cycle = findCycle({patternOf(cells), inquiry_.rule, {}, parity}, maxPeriod, engine_);
    if (!cycle)
        return {{}, maxPeriod};
    const auto parts =
        cycle->outline ? std::vector<Cells>() : independentParts(*cycle, parity, inquiry_);
    if (parts.size() < 2)
        return {{makeObject(*cycle, parity, false)}, cycle->period()};
    Known known{{}, cycle->period()};
    for (const Cells& part : parts) {
        const std::vector<Object> objects = onPlane(part, parity, cycle->period()).value();
        known.objects.insert(known.objects.end(), objects.begin(), objects.end());
    }
    return known;
}

std::optional<std::vector<Object>> ObjectFinder::atEdge(const Cells& cells,
                                                        const Topology& topology,
                                                        Generation generation,
                                                        Generation maxPeriod) {
    Cells inWorld = cells;
    for (Cell& cell : inWorld)
        cell.position = wrapped(cell.position, topology);
    const Snapshot start{patternOf(inWorld), inquiry_.rule, topology, generation};
    MeteredEngine inPlace(topology, inquiry_);
    const auto cycle = findCycle(start, maxPeriod, inPlace);
    if (!cycle || cycle->shift != Point{})
        return std::nullopt;
    const auto free =
        findCycle({start.pattern, inquiry_.rule, {}, generation}, cycle->period(), engine_);
    if (free && free->shift == Point{} && free->phases == cycle->phases)
        return onPlane(free->phases[0], generation, maxPeriod);
    return std::vector{makeObject(*cycle, generation, true)};
}

Object ObjectFinder::makeObject(const Cycle& cycle, Generation generation, bool needsEdge) const {
    const std::string code = canonicalCode(cycle, generation, inquiry_);
    const bool hasApgcode = !needsEdge && inquiry_.rule.stateCount() == 2;
    const Species species{.apgcode = hasApgcode ? code : "",
                          .period = cycle.period(),
                          .shift = cycle.shift,
                          .speed = speedText(cycle.shift, cycle.period(), inquiry_.reach.lattice),
                          .example = patternOf(cycle.phases[0]),
                          .leastPopulation = std::ranges::min(cycle.populations),
                          .needsEdge = needsEdge};
    return {std::make_shared<const Object::Form>(
                Object::Form{cycle, Course(cycle, inquiry_.reach), species,
                             needsEdge && !code.empty() ? "edge " + code : code}),
            {}};
}

std::vector<Tally> tallyObjects(const std::vector<Object>& objects, Generation age,
                                const Topology& topology) {
    std::map<std::string, std::vector<const Object*>> bySpecies;
    for (const Object& object : objects) {
        const std::string& code = object.form->code;
        bySpecies[code.empty() ? std::to_string(bySpecies.size()) : code].push_back(&object);
    }
    std::vector<Tally> tallies;
    for (const auto& [code, members] : bySpecies) {
        Cells cells;
        for (const Object* object : members) {
            for (const Cell& cell : object->cellsAfter(age))
                cells.push_back({wrapped(cell.position, topology), cell.state});
        }
        tallies.push_back({members[0]->form->species, std::ssize(members), patternOf(cells)});
    }
    std::ranges::stable_sort(tallies, {}, [](const Tally& tally) {
        return std::pair(-tally.count, tally.species.leastPopulation);
    });
    return tallies;
}

} // namespace lifeboat

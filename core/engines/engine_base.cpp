#include "engine_base.h"

namespace lifeboat {

void EngineBase::load(const Snapshot& snapshot) {
    if (!engineCanRun(name(), snapshot.rule, snapshot.topology))
        throw Error("the " + std::string(name()) + " engine cannot run " +
                    RuleAndWorld{snapshot.rule, snapshot.topology}.toString() + "; auto can");
    rule_ = snapshot.rule;
    topology_ = snapshot.topology;
    generation_ = snapshot.generation;
    loadCells(snapshot.pattern);
}

void EngineBase::advance(Generation count, Progress& progress) {
    if (count > std::numeric_limits<Generation>::max() - generation_)
        throw Error("the run would pass the generation limit of 2^63 - 1");
    for (Generation done = 0; done < count && !progress.cancelled();) {
        const Generation stepped = step(count - done, progress);
        generation_ += stepped;
        done += stepped;
        progress.report(static_cast<double>(done) / static_cast<double>(count));
    }
}

} // namespace lifeboat

#include "pattern/effort.h"

#include <utility>

namespace lifeboat {
namespace {

thread_local Effort* innermostEffort = nullptr;

} // namespace

Effort::Effort(Progress* progress, std::size_t nodes)
    : progress_(progress), nodesLeft_(nodes), outer_(std::exchange(innermostEffort, this)) {}

Effort::~Effort() {
    innermostEffort = outer_;
}

void Effort::spend(std::size_t nodes) {
    Effort* effort = innermostEffort;
    if (!effort)
        return;
    if (effort->progress_)
        effort->progress_->throwIfCancelled();
    else if (nodes > effort->nodesLeft_)
        throw Cancelled();
    else
        effort->nodesLeft_ -= nodes;
}

Progress* Effort::progress() {
    return innermostEffort ? innermostEffort->progress_ : nullptr;
}

} // namespace lifeboat

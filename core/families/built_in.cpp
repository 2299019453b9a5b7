#include "families/generations/generations.h"
#include "families/life_history/life_history.h"
#include "families/life_like/life_like.h"

namespace lifeboat {

const RuleCatalog& RuleCatalog::builtIn() {
    static const RuleCatalog catalog({
        lifeLikeFamily(),
        generationsFamily(),
        lifeHistoryFamily(),
    });
    return catalog;
}

} // namespace lifeboat

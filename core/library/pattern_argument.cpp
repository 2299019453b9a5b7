#include "library/pattern_argument.h"

#include "formats/file_argument.h"
#include "library/built_in_patterns.h"

namespace lifeboat {

PatternFile readPatternArgument(const std::string& argument, Progress* progress,
                                const RuleCatalog& rules) {
    if (namesBuiltInPattern(argument))
        return loadBuiltIn(QString::fromStdString(argument.substr(builtInPrefix.size())));
    return readFileArgument(argument, progress, rules);
}

} // namespace lifeboat

#include "formats/file_argument.h"

#include "formats/apgcode.h"

namespace lifeboat {

PatternFile readFileArgument(const std::string& argument, Progress* progress,
                             const RuleCatalog& rules) {
    if (argument == "-")
        return readPatternStream(stdin, "standard input", progress, rules);
    if (std::error_code ignored;
        looksLikeApgcode(argument) && !std::filesystem::exists(argument, ignored))
        return {.snapshot = {decodeApgcode(argument)}, .format = Format::Apgcode};
    return readPatternFile(argument, progress, rules);
}

} // namespace lifeboat

#include "rules/rule_catalog.h"

#include "base/ascii.h"
#include "base/error.h"

namespace lifeboat {
namespace {

/// A name without what people vary freely: letter case, spaces, quotes, stops and a hyphen between
/// words. Other signs tell rules apart, as in Conway, Conway++ and Conway--.
std::string ruleNameKey(std::string_view name) {
    const auto isWordy = [](char c) { return isAsciiLetter(c) || isAsciiDigit(c); };
    constexpr std::string_view harmless[] = {" ", "_", ".", ",", "'", "\"",
                                             "`", "‘", "’", "“", "”"};
    std::string key;
    while (!name.empty()) {
        if (std::ranges::any_of(harmless, [&](auto sign) { return skipPrefix(name, sign); }))
            continue;
        const char c = name.front();
        name.remove_prefix(1);
        const bool joinsWords =
            c == '-' && !key.empty() && isWordy(key.back()) && !name.empty() && isWordy(name[0]);
        if (c == '&')
            key += "and";
        else if (!joinsWords)
            key += asciiLower(c);
    }
    return key;
}

bool isLargerThanLife(std::string_view text) {
    skipPrefix(text, "r");
    return takeNumber(text, 1) && text.starts_with(',');
}

/// Why no family took a spelling. Kinds that Lifeboat cannot run are refused by name, and not for
/// what another family made of them.
Error refusalOf(std::string_view text, const std::optional<Error>& mistake) {
    const std::string packed = withoutSpaces(text);
    const std::string lower = asciiLowered(packed);
    if (isLargerThanLife(lower))
        return Error(quotedText(packed) + " is a Larger than Life rule, which is not supported");
    if (mistake && !lower.ends_with("history") && !lower.ends_with("super"))
        return *mistake;
    return Error(quotedText(trimmed(text)) +
                 " is not a known rule name, and rule tables are not supported");
}

} // namespace

RuleCatalog RuleCatalog::with(RuleFamily family) const {
    RuleCatalog larger = *this;
    larger.families_.push_back(std::move(family));
    return larger;
}

std::string_view RuleCatalog::spellingOfName(std::string_view text) const {
    const std::string key = ruleNameKey(text);
    for (const RuleFamily& family : families_) {
        for (const NamedRule& named : family.names) {
            if (ruleNameKey(named.name) == key)
                return named.spelling;
        }
    }
    return text;
}

std::shared_ptr<const RuleDefinition> RuleCatalog::read(std::string_view text) const {
    const std::string packed = withoutSpaces(text);
    const std::string_view spelling = spellingOfName(packed);
    std::optional<Error> mistake;
    for (const RuleFamily& family : families_) {
        try {
            if (auto definition = family.read(spelling))
                return definition;
        } catch (const Error& error) {
            mistake = error;
        }
    }
    throw refusalOf(text, mistake);
}

std::vector<NamedRule> RuleCatalog::offered() const {
    std::vector<NamedRule> described;
    for (const RuleFamily& family : families_) {
        for (const NamedRule& named : family.names) {
            if (!named.description.empty())
                described.push_back(named);
        }
    }
    return described;
}

} // namespace lifeboat

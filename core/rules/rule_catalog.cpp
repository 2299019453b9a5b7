#include "rules/rule_catalog.h"

#include "base/ascii.h"
#include "base/error.h"

#include <set>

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

} // namespace

RuleCatalog RuleCatalog::with(RuleFamily family) const {
    RuleCatalog larger = *this;
    larger.families_.push_back(std::move(family));
    return larger;
}

RuleCatalog RuleCatalog::withFiles(std::vector<RuleFile> files) const {
    RuleCatalog larger = *this;
    auto& carried = larger.search_.carried;
    for (RuleFile& file : files)
        carried.push_back(std::make_shared<RuleFile>(std::move(file)));
    std::rotate(carried.begin(), carried.end() - std::ssize(files), carried.end());
    return larger;
}

RuleCatalog RuleCatalog::withFolder(const std::filesystem::path& folder) const {
    RuleCatalog larger = *this;
    larger.search_.folders.push_back(folder);
    return larger;
}

RuleCatalog RuleCatalog::withListener(Listener listener) const {
    RuleCatalog heard = *this;
    heard.listener_ = std::move(listener);
    return heard;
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

// A few aliases differ only in their spaces or capitals, so the very same text comes first.
const NamedRule* RuleCatalog::aliasCalled(std::string_view text) const {
    const std::string key = ruleNameKey(text);
    const NamedRule* alike = nullptr;
    for (const RuleFamily& family : families_) {
        for (const NamedRule& alias : family.aliases) {
            if (alias.name == trimmed(text))
                return &alias;
            if (!alike && ruleNameKey(alias.name) == key)
                alike = &alias;
        }
    }
    return alike;
}

std::string RuleCatalog::caution(std::string_view text) const {
    text = trimmed(text.substr(0, text.find(':')));
    const std::string_view own = spellingOfName(text);
    const NamedRule* alias = own == text || carries(text) ? nullptr : aliasCalled(text);
    if (!alias || alias->spelling == own)
        return {};
    return quotedText(text) + " is read as " + std::string(own) + ", but in LifeViewer it means " +
           std::string(alias->spelling);
}

std::vector<NamedRule> RuleCatalog::names() const {
    std::vector<NamedRule> all;
    std::set<std::string> taken;
    for (const RuleFamily& family : families_) {
        for (const NamedRule& named : family.names) {
            all.push_back(named);
            taken.insert(ruleNameKey(named.name));
        }
    }
    for (const RuleFamily& family : families_)
        std::ranges::copy_if(family.aliases, std::back_inserter(all), [&](const NamedRule& alias) {
            return !taken.contains(ruleNameKey(alias.name));
        });
    return all;
}

std::shared_ptr<const RuleDefinition> RuleCatalog::read(std::string_view text) const {
    const std::string packed = withoutSpaces(text);
    const std::string_view spelling =
        carries(packed) ? std::string_view(packed) : spellingOfName(packed);
    std::optional<Error> mistake;
    for (const RuleFamily& family : families_) {
        try {
            if (auto definition = family.read ? family.read(spelling) : nullptr)
                return definition;
        } catch (const Error& error) {
            mistake = error;
        }
    }
    for (const RuleFamily& family : families_) {
        try {
            if (family.find)
                return family.find(spelling, search_);
        } catch (const Error& error) {
            // Only a file that was found outweighs a mistake or an alias.
            if (error.isLocated() || (!mistake && !aliasCalled(text)))
                throw;
        }
    }
    if (const NamedRule* alias = aliasCalled(text))
        return read(alias->spelling);
    throw mistake.value_or(Error(quotedText(trimmed(text)) + " is not a known rule name"));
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

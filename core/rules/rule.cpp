#include "rules/rule.h"

namespace lifeboat {

Rule::Rule() {
    static const Rule life = parse("B3/S23");
    *this = life;
}

Rule Rule::parse(std::string_view text, const RuleCatalog& catalog) {
    const Rule rule(catalog.read(text));
    if (catalog.listener())
        catalog.listener()(rule);
    return rule;
}

Rule Rule::withoutMarks() const {
    return definition_->withoutMarks().value_or(*this);
}

State Rule::next(const std::array<State, 9>& block, Generation generation) const {
    std::array<State, 8> neighbours{};
    std::size_t count = 0;
    for (const Point offset : neighbourhood().offsets())
        neighbours.at(count++) = block.at(blockIndex(offset));
    return next(block[blockIndex({0, 0})], {neighbours.data(), count}, generation);
}

} // namespace lifeboat

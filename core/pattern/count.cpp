#include "pattern/count.h"

#include "base/error.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace lifeboat {
namespace {

constexpr Count largestCount = std::numeric_limits<std::int64_t>::max();

// Arithmetic stops growing at 2^64 - 1, which is enough to tell that a count is too large.
Count saturated(Count value) {
    return std::min<Count>(value, std::numeric_limits<std::uint64_t>::max());
}

std::optional<Count> digitsValue(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    Count value = 0;
    for (const char digit : digits)
        value = saturated(value * 10 + static_cast<unsigned>(digit - '0'));
    return value;
}

Count timesPower(Count factor, Count base, Count exponent) {
    for (Count i = 0; i < std::min<Count>(exponent, 64); ++i)
        factor = saturated(factor * base);
    return factor;
}

// Takes the commas out of "1,234,567". "1,5" keeps its comma, and so is refused.
std::string withoutGrouping(std::string text) {
    for (std::size_t at = text.size(); at > 4 && text[at - 4] == ','; at -= 4)
        text.erase(at - 4, 1);
    return text;
}

std::optional<Count> countValue(const std::string& text) {
    const std::size_t split = text.find_first_of("^eE");
    if (split == std::string::npos)
        return digitsValue(withoutGrouping(text));

    std::string mantissa = text.substr(0, split);
    const auto exponent = digitsValue(std::string_view(text).substr(split + 1));
    std::size_t decimals = 0;
    if (const std::size_t dot = mantissa.find('.');
        dot != std::string::npos && text[split] != '^') {
        mantissa.erase(mantissa.find_last_not_of('0') + 1).erase(dot, 1);
        decimals = mantissa.size() - dot;
    }
    const auto base = digitsValue(mantissa);
    if (!base || !exponent || *exponent < decimals)
        return std::nullopt;
    return text[split] == '^' ? timesPower(1, *base, *exponent)
                              : timesPower(*base, 10, *exponent - decimals);
}

} // namespace

std::string toDecimal(Count count) {
    std::string digits;
    do {
        digits += static_cast<char>('0' + static_cast<int>(count % 10));
        count /= 10;
    } while (count != 0);
    std::ranges::reverse(digits);
    return digits;
}

std::string withThousands(Count count, std::string_view separator) {
    std::string digits = toDecimal(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, separator);
    return digits;
}

std::int64_t parseCount(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == ' ' || c == '_'; });
    const auto value = countValue(bare);
    const std::string quoted = '"' + std::string(text) + '"';
    if (!value)
        throw Error(quoted + " is not a whole number such as 1000, 1e9 or 2^30");
    if (*value > largestCount)
        throw Error(quoted + " is too large: counts stay below 2^63");
    return static_cast<std::int64_t>(*value);
}

} // namespace lifeboat

#include "search/reverse/implicants.h"

namespace lifeboat::reverse {
namespace {

std::bitset<512> outcomesOf(const Rule& rule, Generation generation) {
    std::bitset<512> lives;
    for (unsigned bits = 0; bits <= wholeBlock; ++bits) {
        std::array<State, 9> block{};
        for (unsigned i = 0; i < block.size(); ++i)
            block[i] = bits >> i & 1;
        lives[bits] = rule.next(block, generation) != 0;
    }
    return lives;
}

bool decides(const std::bitset<512>& lives, unsigned cells, unsigned live) {
    const unsigned others = wholeBlock & ~cells;
    for (unsigned more = others; more != 0; more = (more - 1) & others)
        if (lives[live | more] != lives[live])
            return false;
    return true;
}

bool isPrime(const std::bitset<512>& lives, unsigned cells, unsigned live) {
    for (unsigned bit = 1; bit <= cells; bit <<= 1)
        if ((cells & bit) != 0 && decides(lives, cells & ~bit, live & ~bit))
            return false;
    return decides(lives, cells, live);
}

} // namespace

std::vector<Implicant> primeImplicants(const Rule& rule, Generation generation) {
    const std::bitset<512> lives = outcomesOf(rule, generation);
    std::vector<Implicant> primes;
    for (unsigned cells = 0; cells <= wholeBlock; ++cells)
        for (unsigned live = 0; live <= cells; ++live)
            if ((live & ~cells) == 0 && isPrime(lives, cells, live))
                primes.push_back({.cells = cells, .live = live, .givesLife = lives[live]});
    return primes;
}

} // namespace lifeboat::reverse

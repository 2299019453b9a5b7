#include "dialogs/application/fuzzy_match.h"

#include <QStringList>

#include <algorithm>

namespace lifeboat {
namespace {

/// Whether `word` starts with `typed`, but for one wrong, missing, extra or swapped letter.
bool startsWithOneSlip(QStringView word, QStringView typed) {
    const qsizetype same = std::ranges::mismatch(typed, word).in1 - typed.begin();
    word = word.mid(same);
    typed = typed.mid(same);
    const bool swapped = word.size() > 1 && typed.size() > 1 && word[0] == typed[1] &&
                         word[1] == typed[0] && word.mid(2).startsWith(typed.mid(2));
    return swapped || word.mid(1).startsWith(typed.mid(1)) || word.mid(1).startsWith(typed) ||
           word.startsWith(typed.mid(1));
}

/// Whether `typed` joins beginnings of the words, in order: "zin" for "zoom in".
bool abbreviates(QStringView typed, const QStringList& words, qsizetype from = 0) {
    if (typed.isEmpty())
        return true;
    for (qsizetype w = from; w < words.size(); ++w)
        for (qsizetype length = 1;
             length <= typed.size() && words[w].startsWith(typed.left(length)); ++length)
            if (abbreviates(typed.mid(length), words, w + 1))
                return true;
    return false;
}

int wordScore(const QString& typed, const QStringList& words) {
    const auto any = [&](auto matches) { return std::ranges::any_of(words, matches); };
    if (any([&](const QString& word) { return word.startsWith(typed); }))
        return 8 + (words.first().startsWith(typed) ? 2 : 0) + (words.contains(typed) ? 1 : 0);
    if (any([&](const QString& word) { return word.contains(typed); }))
        return 5;
    if (abbreviates(typed, words))
        return 4;
    return typed.size() >= 4 &&
                   any([&](const QString& word) { return startsWithOneSlip(word, typed); })
               ? 2
               : 0;
}

} // namespace

int matchScore(const QString& query, const QString& text) {
    const QStringList words = text.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    int total = 1;
    for (const QString& typed : query.toCaseFolded().split(' ', Qt::SkipEmptyParts)) {
        const int score = wordScore(typed, words);
        if (score == 0)
            return 0;
        total += score;
    }
    return total;
}

} // namespace lifeboat

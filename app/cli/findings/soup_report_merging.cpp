#include "cli/findings/soup_report_merging.h"

#include "base/ascii.h"
#include "cli/support/pattern_io.h"
#include "formats/bytes/readable_text.h"
#include "formats/bytes/text_decoding.h"

#include <QFile>

namespace lifeboat::cli {
namespace {

std::string reportText(const std::string& name) {
    constexpr qint64 largestFile = qint64{1} << 28;
    QFile file(QFile::decodeName(name.c_str()));
    if (!(name == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error("cannot be read: " + file.errorString().toStdString(), name);
    std::string bytes;
    for (QByteArray part; !(part = file.read(1 << 20)).isEmpty();) {
        bytes.append(part.data(), part.size());
        if (std::max<qint64>(file.size(), std::ssize(bytes)) > largestFile)
            throw Error("a file of reports has at most 256 MiB", name);
    }
    try {
        std::string storage;
        return decodeText(readableText(bytes, storage));
    } catch (const Error&) {
        throw Error("this is not text, so it is no report of search --json", name);
    }
}

/// Up to the brace that closes the first one, or else all of it. Qt parses only one value a text.
std::string_view firstObjectIn(std::string_view text) {
    std::int64_t depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"')
            inString = !inString;
        else if (inString)
            i += text[i] == '\\' ? 1 : 0;
        else if (text[i] == '{')
            ++depth;
        else if (text[i] == '}' && --depth <= 0)
            return text.substr(0, i + 1);
    }
    return text;
}

/// A rule that cannot be read here, such as one whose file is missing, stays as it is spelled.
std::string canonicalSpelling(const std::string& rule) {
    try {
        return Rule::parse(rule, ruleCatalog()).toString();
    } catch (const Error&) {
        return rule;
    }
}

void requireAlike(const char* what, const std::string& earlier, const std::string& added) {
    if (earlier != added)
        throw Error("the reports differ in " + std::string(what) + ": this has " +
                    quotedText(added) + ", and those before it " + quotedText(earlier));
}

void addReport(const NamedSoupReport& part, std::optional<NamedSoupReport>& total) {
    if (!total)
        total = {
            .rule = canonicalSpelling(part.rule), .symmetry = part.symmetry, .seed = part.seed};
    if (part.rule != total->rule)
        requireAlike("rule", total->rule, canonicalSpelling(part.rule));
    requireAlike("symmetry", total->symmetry, part.symmetry);
    requireAlike("seed", total->seed, part.seed);
    total->report.add(part.report);
    for (const auto& [code, find] : total->report.objects) {
        if (find.count > soupLimit)
            throw Error("the count of " + quotedText(code) + " passes 2^53");
    }
}

void addReportFile(const std::string& name, std::optional<NamedSoupReport>& total) {
    const std::string text = reportText(name);
    std::string_view rest = trimmed(text);
    if (rest.empty())
        throw Error("it holds no report", name);
    while (!rest.empty()) {
        const std::string_view json = firstObjectIn(rest);
        try {
            addReport(NamedSoupReport::fromJson(json), total);
        } catch (const Error& error) {
            const std::int64_t linesBefore = std::count(text.data(), json.data(), '\n');
            throw Error(error.cause(), name, linesBefore + std::max<std::int64_t>(error.line(), 1));
        }
        rest = trimmedLeft(rest.substr(json.size()));
    }
}

} // namespace

NamedSoupReport mergeReportFiles(const std::vector<std::string>& names) {
    std::optional<NamedSoupReport> total;
    for (const std::string& name : names)
        addReportFile(name, total);
    return total.value();
}

} // namespace lifeboat::cli

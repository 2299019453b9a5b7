#include "cli/findings/soup_report_merging.h"
#include "cli/support/console.h"
#include "cli/support/options.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "cli/support/signals.h"
#include "search/soups/object_code.h"
#include "search/soups/soup_census.h"
#include "search/soups/soup_search.h"

#include <span>

namespace lifeboat::cli {
namespace {

template <class Item>
std::span<const Item> atMost(std::size_t count, const std::vector<Item>& items) {
    return std::span(items).first(std::min(count, items.size()));
}

/// Such as "0 to 999, 2000 to 2999".
std::string rangesAsText(const SoupRanges& soups) {
    std::string text;
    for (const SoupRange range : soups.ranges()) {
        text += (text.empty() ? "" : ", ") + std::to_string(range.from) + " to " +
                std::to_string(range.to - 1);
    }
    return text;
}

std::string searchAsText(const NamedSoupReport& named) {
    constexpr std::size_t mostListed = 10;
    const SoupReport& report = named.report;
    const auto idOf = [&](std::int64_t soup) {
        return terminalSafe(named.seed) + std::to_string(soup);
    };
    std::string text;
    if (!report.objects.empty())
        text += "        Count  " + padded("Object", 28) + padded("First soup", 20) + "Code\n";
    for (const auto* entry : report.commonestFirst()) {
        const auto& [code, find] = *entry;
        const QString name = nameOfCode(code).isEmpty() ? kindOfCode(code) : nameOfCode(code);
        const QString start = QString::fromStdString(withThousands(find.count)).rightJustified(13) +
                              "  " + name.leftJustified(27) + ' ';
        text += start.toStdString() + padded(idOf(find.firstSoup), 20) + terminalSafe(code) + '\n';
    }

    std::string longLived;
    for (const SoupReport::LongLived& each : atMost(3, report.longLived)) {
        longLived += (longLived.empty() ? "" : ", ") + idOf(each.soup) + " (about " +
                     withThousands(each.generations) + " generations)";
    }
    std::string unsettled;
    for (const std::int64_t soup : atMost(mostListed, report.unsettled))
        unsettled += (unsettled.empty() ? "" : ", ") + idOf(soup);
    if (report.unsettled.size() > mostListed)
        unsettled += " and " + withThousands(report.unsettled.size() - mostListed) + " more";
    const std::int64_t count = report.soups.count();
    return text + (text.empty() ? "" : "\n") + reportLine("Rule", named.rule) +
           reportLine("Symmetry", named.symmetry) + reportLine("Seed", named.seed) +
           reportLine("Soups", withThousands(count) +
                                   (count > 0 ? " (" + rangesAsText(report.soups) + ')' : "")) +
           reportLine("Longest", longLived) + reportLine("Unsettled", unsettled);
}

class SearchCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> options{
            {"--rule", "R", "The rule; B3/S23 by default",
             [this](const std::string& text) { setRule(parseRuleArgument(text)); }},
            {"--symmetry", "S", "One of Catagolue's, such as D8_1; C1, which is none, by default",
             [this](const std::string& text) { series_.symmetry = SoupSymmetry::parse(text); }},
            {"--seed", "TEXT", "Soup i is made from this followed by i; by default a new one",
             [this](const std::string& text) { setSeed(text); }},
            {"--from", "N", "The number of the first soup; 0 by default",
             storeCount(from_, 0, soupLimit - 1)},
            {"--soups", "N", "How many to search; by default until Ctrl+C",
             storeCount(count_, 0, soupLimit)},
            threadsOption(threads_),
        };
        for (Option& option : options) {
            option.set = [this, name = option.names, set = option.set](const std::string& text) {
                searchOption_ = name;
                set(text);
            };
        }
        options.push_back({"--merge", "",
                           "Add up the reports that search --json wrote to each FILE",
                           storeFlag(merges_)});
        options.push_back({.names = "FILE",
                           .value = "FILE",
                           .help = "With --merge, a file of reports; - is standard input",
                           .set = [this](const std::string& name) { files_.push_back(name); },
                           .repeats = true});
        options.push_back(jsonFlag(json_));
        return options;
    }

    std::vector<std::string> examples() const override {
        return {"search --soups 100000", "search --rule HighLife --symmetry D8_1",
                "search --seed mine --from 1e6 --soups 1e6 --json > part1.json",
                "search --merge part0.json part1.json"};
    }

    void run() override {
        if (merges_ == files_.empty())
            throw UsageError(merges_ ? "--merge needs a FILE" : "a FILE is read only with --merge");
        merges_ ? merge() : search();
    }

private:
    void setRule(const RuleAndWorld& where) {
        if (!where.topology.isPlane())
            throw Error("soups are searched on the endless plane, not in " +
                        where.topology.toString());
        checkSearchable(where.rule);
        series_.rule = where.rule;
    }

    void setSeed(const std::string& text) {
        if (QString::fromStdString(text).toStdString() != text)
            throw Error("a seed must be UTF-8, or its report could not name it");
        series_.seed = text;
    }

    void merge() const {
        if (!searchOption_.empty())
            throw UsageError("--merge searches nothing, so it takes no " + searchOption_);
        show(mergeReportFiles(files_));
    }

    void search() const {
        if (count_ > soupLimit - from_)
            throw UsageError("the soups' numbers must stay below 2^53");
        ProgressBar bar("Searching");
        SoupSearch search{.series = series_,
                          .range = {from_, count_ < 0 ? soupLimit : from_ + count_},
                          .threads = threads_};
        if (count_ < 0) {
            search.onGrowth = [&bar](const SoupReport& report) {
                bar.showTally(withThousands(report.soups.count()) + " soups, " +
                              withThousands(report.objects.size()) + " kinds; Ctrl+C to finish");
            };
        }
        // A signal stops the search, and ends the program once the report is out.
        const SignalDelay untilPrinted(bar.progress());
        SoupReport found = searchSoups(search, bar.progress());
        bar.hide();
        show({.rule = series_.rule.toString(),
              .symmetry = series_.symmetry.name(),
              .seed = series_.seed,
              .report = std::move(found)});
    }

    void show(const NamedSoupReport& report) const {
        print(json_ ? report.toJson().line() : searchAsText(report));
    }

    SoupSeries series_{.seed = newSoupSeed()};
    std::int64_t from_ = 0;
    std::int64_t count_ = -1;
    int threads_ = 0;
    std::string searchOption_; ///< One that was given.
    bool merges_ = false;
    std::vector<std::string> files_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeSearchCommand() {
    return std::make_unique<SearchCommand>();
}

} // namespace lifeboat::cli

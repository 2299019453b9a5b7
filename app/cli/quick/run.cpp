#include "base/memory.h"
#include "cli/quick/quick_commands.h"
#include "cli/support/console.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "cli/support/simulation.h"
#include "cli/support/state_report.h"

namespace lifeboat::cli {
namespace {

class RunCommand : public Command {
public:
    std::vector<Option> options() override {
        return {
            patternArgument(pattern_),
            required({"-g,--generations", "N", "How far to go, as 1000, 1e9 or 2^30",
                      storeCount(generations_)}),
            rule_.option(),
            engineOption(engine_),
            threadsOption(engineOptions_.threads),
            {"--memory", "MB", "The engine's memory cap; by default half the machine's",
             storeCount(megabytes_, 1, static_cast<std::int64_t>(SIZE_MAX >> 20))},
            outputOption(output_),
            jsonFlag(json_),
        };
    }

    std::vector<std::string> examples() const override {
        return {"run lib:acorn -g 5206", "run lib:gosper-glider-gun -g 2^30 -o gun.mc.gz",
                "run lib:acorn -g 100 --rule B3/S23:T64,64 --json"};
    }

    void run() override {
        checkOutputsDiffer(json_, output_);
        std::jthread compiler;
        PatternFile file = loadPattern(pattern_, ruleCatalog().withListener([&](const Rule& rule) {
            if (engineOptions_.threads != 1 && !rule_.isGiven() && !compiler.joinable())
                compiler = prepareToRun(rule);
        }));
        rule_.applyTo(file);
        setMemoryLimit(static_cast<std::size_t>(megabytes_) << 20);
        const auto engine = startEngine(engine_, file.snapshot, engineOptions_);
        file.snapshot.pattern = {}; // The engine holds the cells now.
        engine->advance(generations_, ProgressBar("Running").progress());
        const Snapshot result = engine->snapshot();
        if (!output_.empty())
            savePattern(output_, result, file.metadata);
        if (json_)
            print(runAsJson(result, engine->name()).line());
        else if (output_ != "-")
            print(worldAsText(result) + reportLine("Engine", engine->name()));
    }

private:
    std::string pattern_;
    std::string engine_ = "auto";
    std::string output_;
    RuleOption rule_;
    Generation generations_ = 0;
    EngineOptions engineOptions_;
    std::int64_t megabytes_ = 0;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace lifeboat::cli

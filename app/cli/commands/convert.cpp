#include "cli/support/options.h"
#include "cli/support/pattern_io.h"

namespace lifeboat::cli {
namespace {

class ConvertCommand : public Command {
public:
    std::vector<Option> options() override {
        Option output = required(outputOption(output_));
        output.names = "OUT";
        return {patternArgument(pattern_), output};
    }

    std::vector<std::string> examples() const override {
        return {"convert lib:acorn acorn.cells", "convert acorn.cells acorn.mc.gz",
                "convert xq4_153 -"};
    }

    void run() override {
        const PatternFile file = loadPattern(pattern_);
        savePattern(output_, file.snapshot, file.metadata);
    }

private:
    std::string pattern_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> makeConvertCommand() {
    return std::make_unique<ConvertCommand>();
}

} // namespace lifeboat::cli

#include "cli/support/console.h"
#include "cli/support/json.h"
#include "cli/support/options.h"
#include "library/built_in_patterns.h"

namespace lifeboat::cli {
namespace {

std::string entryAsJson(const LibraryEntry& entry) {
    return Json::object({{"id", entry.id.toStdString()},
                         {"name", entry.name.toStdString()},
                         {"category", entry.category.toStdString()},
                         {"description", entry.description.toStdString()}})
        .line();
}

std::string entryAsText(const LibraryEntry& entry) {
    constexpr std::size_t idWidth = 35;
    return padded("lib:" + entry.id.toStdString(), idWidth) + entry.facts.toStdString() + '\n';
}

class LibraryCommand : public Command {
public:
    std::vector<Option> options() override {
        return {{.names = "words",
                 .value = "WORDS",
                 .help = "Words to find in the name, discoverer, facts or description",
                 .set = [this](const std::string& word) { query_ += word + ' '; },
                 .repeats = true},
                jsonFlag(json_)};
    }

    std::vector<std::string> examples() const override {
        return {"library", "library gosper gun", "library --json c/4 diagonal"};
    }

    void run() override {
        std::string answer;
        for (const LibraryEntry& entry :
             searchEntries(builtInEntries(), QString::fromStdString(query_)))
            answer += json_ ? entryAsJson(entry) : entryAsText(entry);
        if (answer.empty())
            printWarning("no pattern in the library matches");
        print(answer);
    }

private:
    std::string query_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeLibraryCommand() {
    return std::make_unique<LibraryCommand>();
}

} // namespace lifeboat::cli

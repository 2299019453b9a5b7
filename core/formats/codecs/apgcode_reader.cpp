#include "formats/apgcode.h"
#include "formats/codecs/codecs.h"

namespace lifeboat {

PatternFile readApgcode(Reading& reading, std::string_view body) {
    const Pattern cells = decodeApgcode(bareLine(reading.nextLine(body)));
    while (!body.empty()) {
        const std::string_view line = reading.nextLine(body);
        if (!bareLine(line).empty())
            reading.noteDropped();
    }
    return reading.finish(cells, reading.ruleAndWorld());
}

} // namespace lifeboat

#include "cli/findings/soup_report_json.h"

#include "base/ascii.h"
#include "cli/findings/findings.h"
#include "search/soups/object_code.h"
#include "search/soups/soup_id.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lifeboat::cli {
namespace {

Error badReport(const std::string& why) {
    return Error("this is not a report of search --json: " + why);
}

std::string textMember(const QJsonValue& object, const char* key) {
    if (!object[key].isString())
        throw badReport('"' + std::string(key) + "\" should be a text");
    return object[key].toString().toStdString();
}

std::int64_t wholeNumber(const QJsonValue& value, const char* key) {
    const std::int64_t number = value.toInteger(-1);
    if (number < 0 || number > soupLimit)
        throw badReport('"' + std::string(key) + "\" should be a whole number from 0 to 2^53");
    return number;
}

std::int64_t numberMember(const QJsonValue& object, const char* key) {
    return wholeNumber(object[key], key);
}

QJsonArray listMember(const QJsonValue& object, const char* key, bool isRequired = true) {
    if (!object[key].isArray() && (isRequired || !object[key].isUndefined()))
        throw badReport('"' + std::string(key) + "\" should be a list");
    return object[key].toArray();
}

SoupRanges rangesOf(const QJsonValue& json) {
    SoupRanges soups;
    const auto add = [&](const QJsonValue& part) {
        const std::int64_t from = part["from"].isUndefined() ? 0 : numberMember(part, "from");
        soups.add(SoupRange{from, from + numberMember(part, "soups")});
    };
    if (json["ranges"].isUndefined())
        add(json);
    for (const QJsonValue part : listMember(json, "ranges", false))
        add(part);
    if (soups.count() != numberMember(json, "soups"))
        throw badReport(R"("ranges" should add up to "soups")");
    return soups;
}

} // namespace

NamedSoupReport NamedSoupReport::fromJson(std::string_view text) {
    QJsonParseError error;
    const QJsonValue json =
        QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text)), &error).object();
    if (error.error != QJsonParseError::NoError) {
        // Qt stops just before or just after the first character that is wrong.
        const std::string_view read =
            text.substr(0, text.find_first_not_of(" \t\r\n", std::max(error.offset - 1, 0)));
        throw Error(badReport(error.errorString().toStdString()).cause(), {},
                    1 + std::ranges::count(read, '\n'));
    }
    NamedSoupReport named{textMember(json, "rule"),
                          SoupSymmetry::parse(textMember(json, "symmetry")).name(),
                          textMember(json, "seed")};
    SoupReport& report = named.report;
    report.soups = rangesOf(json);
    const auto soupAt = [&](const QJsonValue& value, const char* key) {
        const std::int64_t soup = wholeNumber(value, key);
        if (!report.soups.contains(soup))
            throw badReport("it names soup " + std::to_string(soup) + ", which it does not cover");
        return soup;
    };
    for (const QJsonValue soup : listMember(json, "unsettled"))
        report.unsettled.push_back(soupAt(soup, "unsettled"));
    std::ranges::sort(report.unsettled);
    for (const QJsonValue each : listMember(json, "long_lived", false))
        report.longLived.push_back(
            {soupAt(each["soup"], "soup"), numberMember(each, "generations")});
    for (const QJsonValue each : listMember(json, "objects")) {
        const std::string code = textMember(each, each["code"].isUndefined() ? "apgcode" : "code");
        const SoupReport::Find find{numberMember(each, "count"),
                                    soupAt(each["first_soup"], "first_soup")};
        if (!report.objects.emplace(code, find).second)
            throw badReport("it lists " + quotedText(code) + " twice");
    }
    return named;
}

Json NamedSoupReport::toJson() const {
    std::vector<Json> ranges;
    for (const SoupRange range : report.soups.ranges())
        ranges.push_back(Json::object({{"from", range.from}, {"soups", range.to - range.from}}));
    std::vector<Json> longLived;
    longLived.reserve(report.longLived.size());
    for (const SoupReport::LongLived& each : report.longLived)
        longLived.push_back(Json::object({{"soup", each.soup}, {"generations", each.generations}}));
    std::vector<Json> objects;
    for (const auto* entry : report.commonestFirst()) {
        const auto& [code, find] = *entry;
        std::vector<Json::Member> members{{"apgcode", isApgcode(code) ? Json(code) : Json()},
                                          {"name", textOrNull(nameOfCode(code).toStdString())},
                                          {"count", find.count},
                                          {"first_soup", find.firstSoup}};
        if (!isApgcode(code))
            members.emplace_back("code", code);
        objects.push_back(Json::object(members));
    }
    return Json::object(
        {{"rule", rule},
         {"symmetry", symmetry},
         {"seed", seed},
         {"soups", report.soups.count()},
         {"ranges", Json::array(ranges)},
         {"unsettled", Json::array({report.unsettled.begin(), report.unsettled.end()})},
         {"long_lived", Json::array(longLived)},
         {"objects", Json::array(objects)}});
}

} // namespace lifeboat::cli

// The `lifeboat` table: analysis, the library and pictures.

#include "analysis/census.h"
#include "base/saving/atomic_save.h"
#include "formats/apgcode.h"
#include "library/built_in_patterns.h"
#include "library/plain_words.h"
#include "picture/export/picture_request.h"
#include "script/cell_array.h"

namespace lifeboat::script {
namespace {

// The cell array at `index`, or without one the current layer.
Snapshot subjectOf(Call& call, int index) {
    return call.has(index) ? CellArray::argument(call, index).inCurrentWorld(call)
                           : call.session.world().snapshot();
}

void setText(Call& call, const char* field, const std::string& text) {
    if (!text.empty())
        call.setField(field, text);
}

void setObjects(Call& call, const std::vector<Tally>& objects) {
    lua_newtable(call.lua);
    lua_Integer index = 0;
    for (const Tally& tally : objects) {
        lua_newtable(call.lua);
        setText(call, "apgcode", tally.species.apgcode);
        setText(call, "name", nameOfApgcode(tally.species.apgcode).toStdString());
        call.setField("count", tally.count);
        lua_rawseti(call.lua, -2, ++index);
    }
    lua_setfield(call.lua, -2, "objects");
}

void giveIdentity(Call& call) {
    using enum Identity::Kind;
    const Snapshot subject = subjectOf(call, 1);
    const Identity found = identify(subject, &call.session.stop.progress());
    const QString name = PlainWords::libraryName(found, subject);
    lua_newtable(call.lua);
    call.setField("kind", kindId(found.kind));
    if (found.period > 0) {
        call.setField("period", found.period);
        call.setField("dx", found.shift.x);
        call.setField("dy", found.shift.y);
    }
    if (found.kind == Settles || found.kind == Dies)
        call.setField("settles_at", found.settlesAt);
    setText(call, "speed", found.speed);
    setText(call, "apgcode", found.apgcode);
    setText(call, "name", name.toStdString());
    setText(call, "headline", PlainWords::headline(found, name).toStdString());
    setObjects(call, found.objects);
    call.results = 1;
}

void giveCensus(Call& call) {
    const Census census = takeCensus(subjectOf(call, 1), &call.session.stop.progress());
    lua_newtable(call.lua);
    if (census.outcome == Census::Outcome::Settled)
        call.setField("settles_at", census.settlesAt);
    setObjects(call, census.objects);
    call.results = 1;
}

void giveApgcode(Call& call) {
    const std::string code = identify(subjectOf(call, 1), &call.session.stop.progress()).apgcode;
    if (code.empty())
        lua_pushnil(call.lua);
    else
        call.push(code);
    call.results = 1;
}

void giveLibrary(Call& call) {
    const QString query = QString::fromStdString(call.text(1, ""));
    lua_newtable(call.lua);
    lua_Integer index = 0;
    for (const LibraryEntry& entry : searchEntries(builtInEntries(), query)) {
        lua_newtable(call.lua);
        setText(call, "id", entry.id.toStdString());
        setText(call, "name", entry.name.toStdString());
        setText(call, "category", entry.category.toStdString());
        setText(call, "apgcode", entry.apgcode.toStdString());
        lua_rawseti(call.lua, -2, ++index);
    }
    call.results = 1;
}

void givePattern(Call& call) {
    const std::string name = call.text(1);
    const Snapshot found = looksLikeApgcode(name)
                               ? Snapshot{decodeApgcode(name)}
                               : loadBuiltIn(QString::fromStdString(name)).snapshot;
    CellArray::of(call.session, detached(found).pattern, found.rule).giveTo(call);
    call.give(found.rule.toString());
}

void renderToFile(Call& call) {
    const std::filesystem::path path = call.path(1);
    PictureRequest picture;
    picture.setFormatFor(path.string());
    const Snapshot subject = subjectOf(call, 2);
    if (call.has(3))
        picture.cellSize = CellSize::parse(call.text(3));
    if (call.has(4))
        picture.frames = static_cast<int>(call.integerIn(4, 1, Storyboard::mostFrames));

    Progress progress(call.session.stop.progress(), 0, 1);
    const Storyboard board = picture.plan(subject, progress);
    const std::string bytes = renderPicture(board, picture.styleFor(board), {}, progress);
    call.session.host.save(progress, [&] { saveAtomically(path, bytes, {.progress = &progress}); });
}

constexpr Function lifeboatTable[] = {
    {"identify", giveIdentity}, {"census", giveCensus},   {"apgcode", giveApgcode},
    {"library", giveLibrary},   {"pattern", givePattern}, {"render", renderToFile},
};

} // namespace

std::span<const Function> lifeboatFunctions() {
    return lifeboatTable;
}

} // namespace lifeboat::script

#include "formats/bytes/zip_archive.h"

#include "base/ascii.h"
#include "base/loading/late_library.h"
#include "formats/file_limits.h"

#include <zip.h>

#define LIFEBOAT_ZIP(name) LIFEBOAT_LATE(libzip(), name)

namespace lifeboat {
namespace {

const LateLibrary& libzip() {
    static const LateLibrary library(LIFEBOAT_ZIP_LIBRARY);
    return library;
}

zip_t* openZip(std::string_view bytes) {
    zip_error_t failure;
    LIFEBOAT_ZIP(zip_error_init)(&failure);
    zip_source_t* source =
        LIFEBOAT_ZIP(zip_source_buffer_create)(bytes.data(), bytes.size(), 0, &failure);
    zip_t* archive =
        source ? LIFEBOAT_ZIP(zip_open_from_source)(source, ZIP_RDONLY, &failure) : nullptr;
    const std::string reason = LIFEBOAT_ZIP(zip_error_strerror)(&failure);
    LIFEBOAT_ZIP(zip_error_fini)(&failure);
    if (!archive) {
        LIFEBOAT_ZIP(zip_source_free)(source);
        throw Error("the zip archive is damaged or cut short (" + reason + ')');
    }
    return archive;
}

bool isHiddenMember(const std::string& path) {
    const std::string rooted = '/' + path;
    return rooted.find("/__MACOSX/") != std::string::npos || rooted[rooted.rfind('/') + 1] == '.';
}

} // namespace

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

ZipArchive::ZipArchive(std::string_view bytes)
    : archive_(openZip(bytes), LIFEBOAT_ZIP(zip_discard)) {
    const std::size_t limit = limits::unpackedBytes(bytes.size());
    std::size_t total = 0;
    const auto count =
        static_cast<std::size_t>(LIFEBOAT_ZIP(zip_get_num_entries)(archive_.get(), 0));
    for (std::size_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        if (LIFEBOAT_ZIP(zip_stat_index)(archive_.get(), index, 0, &facts) != 0)
            throw Error(LIFEBOAT_ZIP(zip_strerror)(archive_.get()));
        if (facts.size > limit - total)
            throw limits::tooManyBytes(limit);
        total += facts.size;
        if (const std::string path = facts.name; !path.ends_with('/') && !isHiddenMember(path))
            members_.push_back({path, facts.size, index});
    }
}

std::string ZipArchive::unpack(const Member& member, Progress& progress) const {
    const auto failure = [&](const char* reason) {
        return Error(quotedText(member.path) + " cannot be unpacked (" + reason + ')');
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        LIFEBOAT_ZIP(zip_fopen_index)(archive_.get(), member.index, 0), LIFEBOAT_ZIP(zip_fclose));
    if (!file)
        throw failure(LIFEBOAT_ZIP(zip_strerror)(archive_.get()));
    std::string bytes;
    // The checksum is tested only by the read that finds the end.
    for (std::vector<char> chunk(1 << 16);;) {
        const zip_int64_t size = LIFEBOAT_ZIP(zip_fread)(file.get(), chunk.data(), chunk.size());
        if (size < 0)
            throw failure(LIFEBOAT_ZIP(zip_file_strerror)(file.get()));
        if (size == 0)
            return bytes;
        bytes.append(chunk.data(), static_cast<std::size_t>(size));
        if (bytes.size() > member.size)
            throw failure("it is larger than the archive says");
        progress.throwIfCancelled();
    }
}

} // namespace lifeboat

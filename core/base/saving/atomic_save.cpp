#include "base/saving/atomic_save.h"

#include "base/error.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <random>

// QSaveFile will not do: it resolves a link's `..` as text, ignores a failed sync, replaces a FIFO,
// and cannot name a file whose name is not UTF-8.

namespace lifeboat {
namespace {

namespace fs = std::filesystem;

constexpr int pollMilliseconds = 20;

[[noreturn]] void throwSystemError(int reason = errno) {
    throw std::system_error(reason, std::generic_category());
}

int checked(int result) {
    if (result < 0)
        throwSystemError();
    return result;
}

/// An open file, or none.
struct Descriptor {
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() {
        if (number >= 0)
            close(number);
    }

    int number = -1;
};

/// While it lives, a closed pipe or a limit on file sizes fails this thread's write, and does not
/// kill the program.
class WriteSignalsHeld {
public:
    WriteSignalsHeld() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : heldSignals)
            sigaddset(&held, signal);
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    WriteSignalsHeld(const WriteSignalsHeld&) = delete;
    ~WriteSignalsHeld() {
        sigset_t pending;
        sigpending(&pending);
        for (int signal : heldSignals) {
            sigset_t one;
            sigemptyset(&one);
            sigaddset(&one, signal);
            if (sigismember(&pending, signal))
                sigwait(&one, &signal);
        }
        pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }

private:
    static constexpr int heldSignals[] = {SIGPIPE, SIGXFSZ};
    sigset_t before_{};
};

ByteSink sinkInto(int file, const Progress& progress) {
    return [file, &progress](std::string_view bytes) {
        constexpr std::size_t mostBetweenChecks = 1 << 22;
        while (!bytes.empty()) {
            progress.throwIfCancelled();
            const ssize_t written =
                write(file, bytes.data(), std::min(bytes.size(), mostBetweenChecks));
            if (written >= 0)
                bytes.remove_prefix(static_cast<std::size_t>(written));
            else if (pollfd room{file, POLLOUT, 0}; errno == EAGAIN || errno == EINTR)
                poll(&room, 1, pollMilliseconds);
            else
                throwSystemError();
        }
    };
}

void syncToDisk(int file) {
    // Some file systems have no such thing.
    if (fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP)
        throwSystemError();
}

/// What the last link of a chain names, which need not exist. A `..` is left to the system.
fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        if (links == longestChain)
            throwSystemError(ELOOP);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

std::string spareName() {
    std::random_device random;
    return ".lifeboat-" + std::to_string(std::uniform_int_distribution<std::uint64_t>()(random));
}

/// A new file beside `target`, which vanishes unless it is put in the target's place.
class Replacement {
public:
    Replacement(const fs::path& target, mode_t mode)
        : target_(target), folder_(target.has_parent_path() ? target.parent_path() : "."),
          spare_(folder_ / spareName()) {
#ifdef O_TMPFILE
        // While the file has no name, not even a killed program leaves it behind.
        if (access(openFiles, X_OK) == 0)
            file_.number = open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
        isNamed_ = file_.number < 0;
        if (isNamed_)
            file_.number =
                checked(open(spare_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
    }
    ~Replacement() { unlink(spare_.c_str()); }

    int file() const { return file_.number; }

    /// Gives the file what it may of the other's owner, group and permissions. Only root can give a
    /// file away, and some file systems know none of the three.
    void takeAfter(const struct stat& old, bool isPrivate) const {
        if (fchown(file(), old.st_uid, old.st_gid) != 0)
            std::ignore = fchown(file(), static_cast<uid_t>(-1), old.st_gid);
        if (!isPrivate)
            fchmod(file(), old.st_mode & 07777);
    }

    void putInPlace(Progress& progress) const {
        syncToDisk(file());
        progress.passPointOfNoReturn();
        if (!isNamed_)
            checked(linkat(AT_FDCWD, (openFiles + std::to_string(file())).c_str(), AT_FDCWD,
                           spare_.c_str(), AT_SYMLINK_FOLLOW));
        checked(rename(spare_.c_str(), target_.c_str()));
        // The new name outlasts a power cut only once the folder is synced too.
        Descriptor folder;
        folder.number = open(folder_.c_str(), O_RDONLY | O_CLOEXEC);
        if (folder.number >= 0)
            syncToDisk(folder.number);
    }

private:
    static constexpr auto openFiles = "/proc/self/fd/";

    fs::path target_;
    fs::path folder_;
    fs::path spare_;
    Descriptor file_;
    bool isNamed_ = false;
};

/// Waits for a FIFO's reader without blocking, so that the wait can be cancelled.
int openStream(const fs::path& path, bool isFifo, const Progress& progress) {
    for (;;) {
        progress.throwIfCancelled();
        const int file = open(path.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (file >= 0 || !isFifo || errno != ENXIO)
            return checked(file);
        poll(nullptr, 0, pollMilliseconds);
    }
}

void save(const fs::path& path, const std::function<void(const ByteSink&)>& produce, bool isPrivate,
          Progress& progress) {
    const WriteSignalsHeld held;
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT)
        throwSystemError();
    if (exists && !S_ISREG(old.st_mode)) {
        Descriptor stream;
        stream.number = openStream(path, S_ISFIFO(old.st_mode), progress);
        produce(sinkInto(stream.number, progress));
        progress.passPointOfNoReturn();
        return;
    }
    if (exists) // Renaming would get round a file's write protection.
        checked(faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS));
    const Replacement replacement(linkTarget(path), exists || isPrivate ? 0600 : 0666);
    produce(sinkInto(replacement.file(), progress));
    if (exists)
        replacement.takeAfter(old, isPrivate);
    replacement.putInPlace(progress);
}

} // namespace

void streamAtomically(const fs::path& path, const std::function<void(const ByteSink&)>& produce,
                      const SaveOptions& options) {
    Progress unwatched;
    try {
        save(path, produce, options.isPrivate, options.progress ? *options.progress : unwatched);
    } catch (const std::system_error& failure) {
        throw Error("cannot write: " + failure.code().message(), path.string());
    }
}

void saveAtomically(const fs::path& path, std::string_view bytes, const SaveOptions& options) {
    streamAtomically(path, [bytes](const ByteSink& sink) { sink(bytes); }, options);
}

fs::path truePath(const fs::path& path) {
    std::error_code failure;
    const fs::path absolute = fs::absolute(path, failure);
    const fs::path folder = fs::canonical(absolute.parent_path(), failure);
    return failure ? absolute : folder / absolute.filename();
}

} // namespace lifeboat

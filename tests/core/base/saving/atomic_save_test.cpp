#include "base/error.h"
#include "base/saving/atomic_save.h"
#include "support/test_support.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <future>

namespace {

/// Gives the errno with which the sync of a file, or of a folder, fails; or 0.
std::function<int(bool isFolder)> onSync;

} // namespace

// It stands in for the system's, since no real disk fails on request.
extern "C" int fsync(int file) {
    struct stat status{};
    fstat(file, &status);
    errno = onSync ? onSync(S_ISDIR(status.st_mode)) : 0;
    return errno == 0 ? 0 : -1;
}

namespace lifeboat {

namespace fs = std::filesystem;

class AtomicSaveTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> temporary_;
    fs::path folder_;
    fs::path file_;

    static std::string contents(const fs::path& path) {
        std::ifstream file(path);
        return {std::istreambuf_iterator(file), {}};
    }
    static struct stat statusOf(const fs::path& path) {
        struct stat status{};
        stat(path.c_str(), &status);
        return status;
    }
    static QString failureOf(const fs::path& path, std::string_view bytes) {
        try {
            saveAtomically(path, bytes);
            return {};
        } catch (const Error& error) {
            return QString::fromStdString(error.cause());
        }
    }
    bool isUntouched() const {
        return contents(file_) == "old" && std::distance(fs::directory_iterator(folder_), {}) == 1;
    }

private slots:
    void init() {
        folder_ = fs::canonical(temporary_.emplace().path().toStdString());
        file_ = folder_ / "t.rle";
        std::ofstream(file_) << "old";
    }
    void cleanup() {
        onSync = nullptr;
        for (const auto& entry : fs::directory_iterator(folder_))
            fs::remove_all(entry); // Qt cannot name them all.
    }

    void dotsAfterALinkLeadWhereTheSystemGoes() {
        fs::create_directories(folder_ / "real/sub");
        fs::create_directory_symlink("real/sub", folder_ / "link");
        fs::create_symlink("../t.rle", folder_ / "real/sub/l.rle");
        for (const char* name : {"link/l.rle", "link/../t.rle"}) {
            saveAtomically(folder_ / name, name);
            QCOMPARE(contents(folder_ / "real/t.rle"), name);
            QCOMPARE(contents(file_), "old");
        }
        QVERIFY(fs::is_symlink(folder_ / "real/sub/l.rle"));
        QCOMPARE(truePath(fs::relative(folder_) / "link/../t.rle"), folder_ / "real/t.rle");
        QCOMPARE(truePath(folder_ / "link/l.rle"), folder_ / "real/sub/l.rle");

        QVERIFY(failureOf(truePath(folder_ / "gone/../t.rle"), "new").contains("No such file"));
        fs::create_symlink("loop", folder_ / "loop");
        QVERIFY(failureOf(folder_ / "loop", "new").contains("symbolic links"));
    }

    void anyNameThatTheSystemTakesCanBeSaved() {
        for (const std::string& name : {std::string("caf\xe9.rle"), std::string(255, 'n')}) {
            saveAtomically(folder_ / name, "new");
            QCOMPARE(contents(folder_ / name), "new");
        }
    }

    void aFailedSyncIsAnError() {
        onSync = [](bool) { return EIO; };
        QCOMPARE(failureOf(file_, "new"), "cannot write: Input/output error");
        QVERIFY(isUntouched());
        onSync = [](bool isFolder) { return isFolder ? EIO : 0; };
        QCOMPARE(failureOf(file_, "new"), "cannot write: Input/output error");
        onSync = [](bool) { return EINVAL; };
        QCOMPARE(failureOf(file_, "new"), "");
    }

    void aLimitOnFileSizesIsAnError() {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit low{1000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &low);
        const QString failure = failureOf(file_, std::string(2000, 'o'));
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(failure, "cannot write: File too large");
        QVERIFY(isUntouched());
    }

    void aSaveIsCancelledOrWrittenButNeverBoth() {
        Progress early;
        onSync = [&](bool) { return early.cancel(), 0; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveAtomically(file_, "new", {.progress = &early}));
        QVERIFY(isUntouched());

        Progress late;
        onSync = [&](bool isFolder) { return isFolder ? (late.cancel(), 0) : 0; };
        saveAtomically(file_, "new", {.progress = &late});
        QVERIFY(!late.cancelled());
        QCOMPARE(contents(file_), "new");
    }

    void aFifoIsWrittenIntoAndStays() {
        const fs::path fifo = folder_ / "pipe.rle";
        QCOMPARE(mkfifo(fifo.c_str(), 0600), 0);
        const std::string bytes(1 << 20, 'o');
        auto received = std::async(std::launch::async, contents, fifo);
        saveAtomically(fifo, bytes);
        QVERIFY(received.get() == bytes && fs::is_fifo(fifo));

        auto leaving = std::async(std::launch::async, [&] { return std::ifstream(fifo).get(); });
        QCOMPARE(failureOf(fifo, bytes), "cannot write: Broken pipe");
        QCOMPARE(leaving.get(), 'o');
    }

    void permissionsAreKeptUnlessPrivate() {
        const auto restore = qScopeGuard([usual = umask(022)] { umask(usual); });
        chmod(file_.c_str(), 0664);
        const auto modeAfterSaving = [](const fs::path& path, bool isPrivate) {
            saveAtomically(path, "new", {.isPrivate = isPrivate});
            return statusOf(path).st_mode & 0777;
        };
        QCOMPARE(modeAfterSaving(file_, false), 0664U);
        QCOMPARE(modeAfterSaving(file_, true), 0600U);
        QCOMPARE(modeAfterSaving(folder_ / "new", false), 0644U);
        QCOMPARE(modeAfterSaving(folder_ / "secret", true), 0600U);
    }

    void rootLeavesAFileWithItsOwner() {
        if (chown(file_.c_str(), 1234, 5678) != 0)
            QSKIP("only root can give a file away");
        saveAtomically(file_, "new");
        QVERIFY(statusOf(file_).st_uid == 1234 && statusOf(file_).st_gid == 5678);
    }
};

LIFEBOAT_TEST(AtomicSaveTest)

} // namespace lifeboat

#include "atomic_save_test.moc"

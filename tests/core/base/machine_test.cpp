#include "base/machine.h"
#include "base/memory.h"
#include "support/test_support.h"

#include <QTemporaryDir>

#include <fstream>

namespace lifeboat {

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    // The files are laid out as in the kernel's guides to control groups. 0 stands for no limit.
    void containerLimitsAreTheTightestOnTheWayUp_data() {
        QTest::addColumn<QString>("groups");
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("bytes");
        QTest::addColumn<int>("cores");
        QTest::newRow("no groups") << "" << QStringList{"memory.max=7"} << 0 << 0;
        QTest::newRow("2, unlimited")
            << "0::/a\n"
            << QStringList{"a/memory.max=max", "a/cpu.max=max 100000"} << 0 << 0;
        QTest::newRow("2, own namespace")
            << "0::/\n"
            << QStringList{"memory.max=5000", "cpu.max=150000 100000"} << 5000 << 2;
        QTest::newRow("2, a parent is tighter")
            << "0::/a/b:c/d\n"
            << QStringList{"a/memory.max=9000", "a/b:c/memory.max=4000", "a/b:c/d/memory.max=6000",
                           "other/memory.max=1", "a/cpu.max=1000 100000"}
            << 4000 << 1;
        QTest::newRow("1, beside other controllers")
            << "5:cpuset:/x\n4:memory:/a\n3:cpu,cpuacct:/b\n0::/\n"
            << QStringList{"memory/memory.limit_in_bytes=9223372036854771712",
                           "memory/a/memory.limit_in_bytes=3000",
                           "memory/x/memory.limit_in_bytes=1",
                           "cpu/cpu.cfs_quota_us=-1",
                           "cpu/cpu.cfs_period_us=100000",
                           "cpu/x/cpu.cfs_quota_us=1",
                           "cpu/x/cpu.cfs_period_us=100000",
                           "cpu/b/cpu.cfs_quota_us=300000",
                           "cpu/b/cpu.cfs_period_us=100000"}
            << 3000 << 3;
        QTest::newRow("1, own group mounted as the root")
            << "4:memory:/docker/abc\n"
            << QStringList{"memory/memory.limit_in_bytes=2000"} << 2000 << 0;
    }
    void containerLimitsAreTheTightestOnTheWayUp() {
        QFETCH(QString, groups);
        QFETCH(QStringList, files);
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        const auto write = [&](const QString& name, const QString& text) {
            const std::filesystem::path path = root / name.toStdString();
            std::filesystem::create_directories(path.parent_path());
            std::ofstream(path) << text.toStdString();
        };
        write("proc/self/cgroup", groups);
        for (const QString& file : files)
            write("sys/fs/cgroup/" + file.section('=', 0, 0), file.section('=', 1) + '\n');
        const ContainerLimits limits = ContainerLimits::read(root);
        QTEST(int(limits.memoryBytes.value_or(0)), "bytes");
        QTEST(int(limits.cores.value_or(0)), "cores");
    }

    void enginesGetHalfOfTheUsableMemory() {
        QCOMPARE(memoryLimit(), usableMemory() / 2);
        QVERIFY(usableMemory() <= ContainerLimits::read().memoryBytes.value_or(UINT64_MAX));
    }
};

LIFEBOAT_TEST(MachineTest)

} // namespace lifeboat

#include "machine_test.moc"

#include "music/endless_wav.h"
#include "music/music_button.h"
#include "music/music_player.h"
#include "music/music_popup.h"
#include "music/playback.h"
#include "support/test_support.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTestEventLoop>

#include <cmath>
#include <span>

namespace lifeboat {

// The functions run in order: the private sound server has no device until one of them adds it.
class MusicTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 32'000;
    static constexpr int patience = 30'000;

    QTemporaryDir folder_;
    QProcess server_;
    QProcess recorder_;
    QByteArray recording_;

    static QAudioFormat mono() {
        QAudioFormat format;
        format.setSampleRate(rate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        return format;
    }

    bool hasServer() const { return server_.state() == QProcess::Running; }

    void stopRecording() {
        recorder_.kill();
        recorder_.waitForFinished();
        recording_.clear();
    }

    void startRecording() {
        stopRecording();
        recorder_.start("parec", {"--device=ear.monitor", "--format=s16ne", "--rate=32000",
                                  "--channels=1", "--latency-msec=100"});
    }

    // What has been recorded, from the first sound on.
    std::span<const qint16> heard() {
        recording_ += recorder_.readAllStandardOutput();
        const std::span all(reinterpret_cast<const qint16*>(recording_.constData()),
                            static_cast<std::size_t>(recording_.size() / 2));
        return {std::ranges::find_if(all, [](qint16 s) { return s != 0; }), all.end()};
    }

    static double loudness(std::span<const qint16> sound) {
        double energy = 0;
        for (const double sample : sound)
            energy += sample * sample;
        return std::sqrt(energy / static_cast<double>(sound.size()));
    }

    // A gap would be a quiet hundredth of a second, and a click a sudden bend.
    static bool isUnbroken(std::span<const qint16> sound) {
        const double usual = loudness(sound);
        for (std::size_t at = 2; at + rate / 100 < sound.size(); ++at) {
            const int bend = std::abs(sound[at] - 2 * sound[at - 1] + sound[at - 2]);
            if (bend > usual / 8 ||
                (at % 100 == 0 && loudness(sound.subspan(at, rate / 100)) < usual / 20)) {
                qInfo("The sound breaks at sample %zu, with a bend of %d.", at, bend);
                return false;
            }
        }
        return true;
    }

    static bool serverHasStream() {
        QProcess list;
        list.start("pactl", {"list", "short", "sink-inputs"});
        list.waitForFinished();
        return !list.readAllStandardOutput().isEmpty();
    }

    QString writeFile(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
        return file.fileName();
    }

private slots:
    void initTestCase() {
        // Whether or not it starts, this server is the only one that the tests can reach.
        const QString socket = folder_.filePath("pulse");
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        qputenv("PULSE_COOKIE", folder_.filePath("cookie").toLocal8Bit());
        for (const char* program : {"pulseaudio", "pactl", "parec"})
            if (QStandardPaths::findExecutable(program).isEmpty())
                return;
        server_.start("pulseaudio",
                      {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60",
                       "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), patience);
    }

    void init() { QSettings().clear(); }

    void cleanup() { stopRecording(); }

    void cleanupTestCase() {
        server_.terminate();
        server_.waitForFinished();
    }

    void wavRepeatsItsSoundFromAnyPosition() {
        EndlessWav wav("aabbcc", mono(), 1);
        QCOMPARE(wav.read(44).toHex(), "52494646"
                                       "24943577"
                                       "57415645666d7420"
                                       "10000000"
                                       "01000100"
                                       "007d0000"
                                       "00fa0000"
                                       "02001000"
                                       "6461746100943577");
        QCOMPARE(wav.read(13), "bbccaabbccaab");
        QVERIFY(wav.seek(44 + 6 * 100'000'000 + 4));
        QCOMPARE(wav.read(4), "aabb");
        QVERIFY(wav.seek(wav.size() - 3));
        QCOMPARE(wav.read(10).size(), 3);
    }

    void mouseAndKeysSetWhatIsRemembered() {
        {
            MusicPlayer player;
            MusicButton button(player);
            button.show();
            QVERIFY(player.isMuted());
            QTest::mouseClick(&button, Qt::LeftButton);
            QWidget* popup = QApplication::activePopupWidget();
            QVERIFY(popup);
            QTest::mouseClick(popup->findChild<QToolButton*>("mute"), Qt::LeftButton);
            QVERIFY(!player.isMuted());
            QTest::keyClick(popup->focusWidget(), Qt::Key_Right);
            QCOMPARE(player.volume(), 55);
            QTest::keyClick(popup->focusWidget(), Qt::Key_Tab);
            QTest::keyClick(popup->focusWidget(), Qt::Key_Down);
            QCOMPARE(player.track().title, "Glider");
            QTest::keyClick(popup->focusWidget(), Qt::Key_M);
            QTRY_VERIFY(player.isMuted());
            QTest::keyClick(popup->focusWidget(), Qt::Key_Escape);
            QVERIFY(!popup->isVisible());
        }
        MusicPlayer next;
        next.start();
        QVERIFY(next.isMuted());
        QCOMPARE(next.volume(), 55);
        QCOMPARE(next.track().title, "Glider");
    }

    void damagedSettingsGiveTheDefaults() {
        for (const char* key : {"music/volume", "music/track", "music/muted"})
            QSettings().setValue(key, "?!");
        MusicPlayer player;
        player.start();
        QVERIFY(!player.isMuted());
        QCOMPARE(player.volume(), 50);
        QCOMPARE(player.track().title, "Still Life");
    }

    void ownTracksAreAddedAndRemoved() {
        const QString path = writeFile("<b>mine.wav", "RIFF");
        MusicPlayer player;
        MusicButton button(player);
        button.show();
        button.showPopup();
        QTest::mouseClick(button.findChild<QPushButton*>("add"), Qt::LeftButton);
        auto* name = button.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(player.track().path, path);
        QVERIFY(button.toolTip().contains("&lt;b&gt;mine"));
        QCOMPARE(MusicPlayer().tracks().size(), 3);

        button.showPopup();
        QTest::mouseClick(button.findChild<QPushButton*>("remove"), Qt::LeftButton);
        QCOMPARE(player.track().title, "Still Life");
        QCOMPARE(MusicPlayer().tracks().size(), 2);
        QVERIFY(QFile::exists(path));
    }

    void saysWhyItIsSilentUntilADeviceAppears() {
        MusicPlayer player;
        const MusicButton button(player);
        player.start();
        QTRY_VERIFY_WITH_TIMEOUT(button.toolTip().contains("No sound device"), patience);
        if (!hasServer())
            QSKIP("PulseAudio is not installed");

        QCOMPARE(QProcess::execute("pactl", {"load-module", "module-null-sink", "sink_name=ear",
                                             "rate=32000", "norewinds=1"}),
                 0);
        QTRY_VERIFY_WITH_TIMEOUT(player.isPlaying(), patience);
        QCOMPARE(player.problem(), "");
        QTRY_VERIFY_WITH_TIMEOUT(serverHasStream(), patience);
        player.setMuted(!player.isMuted());
        QTRY_VERIFY_WITH_TIMEOUT(!serverHasStream(), patience);
    }

    void startsSoftlyAndCrossesTheLoopPointWithNoGap() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        // A busy machine can drop sound anywhere, but a bad seam would spoil every take.
        constexpr int trackLength = 80 * rate;
        constexpr int takeLength = 3 * rate;
        bool flawless = false;
        for (int take = 0; take < 5 && !flawless; ++take) {
            startRecording();
            Playback playback;
            playback.setVolume(1);
            playback.play(":/music/still-life.ogg", trackLength - 5 * rate / 2);
            // Here this thread feeds the player, and QTRY's naps between events would starve it.
            for (const QDeadlineTimer limit(patience); heard().size() <= takeLength;) {
                QVERIFY(!limit.hasExpired());
                QTestEventLoop().enterLoopMSecs(100);
            }
            QCOMPARE(playback.loopFrames(), trackLength);
            const auto sound = heard().first(takeLength);
            const auto aroundSeam = sound.subspan(3 * rate / 2);
            flawless = loudness(sound.first(rate / 4)) < loudness(aroundSeam) / 10 &&
                       isUnbroken(aroundSeam);
        }
        QVERIFY(flawless);
    }

    void ownTrackRepeatsAndABadOneIsExplained() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        EndlessWav buzz(QByteArray(40, 0x20) + QByteArray(40, -0x20), mono());
        MusicPlayer player;
        startRecording();
        player.addTracks({writeFile("half-second.wav", buzz.read(44 + rate))});
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::count_if(heard(), [](qint16 s) { return s != 0; }) > rate, patience);

        player.addTracks({writeFile("notes.ogg", "These are words, not sound.\n")});
        QTRY_VERIFY_WITH_TIMEOUT(player.problem().contains("not a kind of sound"), patience);
        player.addTracks({folder_.filePath("gone.ogg")});
        QTRY_VERIFY_WITH_TIMEOUT(player.problem().contains("moved or deleted"), patience);
    }
};

LIFEBOAT_TEST(MusicTest)

} // namespace lifeboat

#include "music_test.moc"

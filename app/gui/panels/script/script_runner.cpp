#include "panels/script/script_runner.h"

#include "base/machine.h"
#include "common/ask.h"
#include "panels/script/script_events.h"
#include "panels/script/script_questions.h"
#include "panels/script/tab_layers.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QPushButton>

namespace lifeboat {
namespace {

using namespace std::chrono_literals;

// One core is left to the window.
std::shared_ptr<script::Interpreter> makeInterpreter() {
    return std::make_shared<script::Interpreter>(
        script::Options{.engine = {std::max(usableCores() - 1, 1)}});
}

QString fileNameOf(const script::Source& source) {
    return QString::fromStdString(source.name).section('/', -1);
}

} // namespace

ScriptRunner::ScriptRunner(const Shell& shell)
    : QObject(&shell.window), shell_(shell), reading_(shell.addJob(tr("Opening…"))) {
    tick_.setInterval(40ms);
    connect(&tick_, &QTimer::timeout, this, &ScriptRunner::passWordsOn);
    connect(&shell.workspace.documents(), &OpenDocuments::removed, this,
            [this](const PatternEditor* editor) {
                if (isRunning() && editor == home_)
                    giveUp(tr("%1 was stopped, as its tab has gone.").arg(name_));
            });
}

ScriptRunner::~ScriptRunner() {
    if (host_)
        host_->letGo();
}

void ScriptRunner::runFile(const QByteArray& path, bool trusted) {
    reading_->start(
        [path](Progress& progress) { return script::Source::read(path.toStdString(), progress); },
        [this, trusted](const script::Source& source) {
            if (trusted && !source.unpacked)
                run(source);
            else
                askToRun(source);
        });
}

void ScriptRunner::askToRun(const script::Source& source) {
    auto* box = new QMessageBox(
        QMessageBox::Warning, "Lifeboat",
        tr("Run “%1”?\n\nA script can do whatever you can, which includes reading, changing and "
           "deleting your files. Run it only if you trust where it came from.")
            .arg(fileNameOf(source).left(200)),
        QMessageBox::Cancel, &shell_.window);
    box->setTextFormat(Qt::PlainText);
    const QPushButton* button = box->addButton(tr("Run"), QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel); // A stray Enter runs nothing.
    afterClick(button, this, [this, source] { run(source); });
    openDialog(box);
}

void ScriptRunner::run(const script::Source& source) {
    if (isRunning()) {
        shell_.workspace.notify(tr("%1 is still running. Press Esc to stop it.").arg(name_));
        return;
    }
    host_ = std::make_shared<WindowHost>(*this);
    links_ = std::make_unique<QObject>();
    name_ = fileNameOf(source);
    message_.clear();
    viewMove_ = 0;
    stopping_.invalidate();
    home_ = &shell_.workspace.editor();
    EditorView& view = shell_.workspace.view();
    view.release();
    view.hold.cancel();
    home_->floating.drop();
    shell_.workspace.notify({}); // An earlier hint would stand beside the script's own words.
    if (!source.isConsoleLine)
        shell_.workspace.canvas().setFocus();
    qApp->installEventFilter(this);
    emit runningChanged(true);
    emit statusChanged(tr("Running %1").arg(name_));

    home_->model.pause();
    home_->model.lend(home_->model.frame().scene());
    home_->model.whenConfirmed(links_.get(),
                               [this, source](const Frame& frame) { launch(source, frame); });
}

void ScriptRunner::launch(const script::Source& source, const Frame& frame) {
    home_->model.lend(frame.scene());
    tabs_.clear();
    given_ = {.all = {}};
    for (PatternEditor* editor : shell_.workspace.documents().editors()) {
        if (editor == home_)
            given_.current = given_.all.size();
        given_.all.push_back(layerOf(*editor, editor == home_ ? frame : editor->model.confirmed()));
        tabs_ << editor;
    }

    EditorView& view = EditorView::of(*home_);
    connect(&view.navigator, &Navigator::moved, links_.get(), [this] { noteView(true); });
    connect(&view, &EditorView::pointerMoved, links_.get(),
            [this, &view] { host_->notePointer(view.pointer()); });
    connect(home_, &PatternEditor::brushChanged, links_.get(),
            [this] { host_->noteDrawingState(home_->brush().state); });
    host_->noteDrawingState(home_->brush().state);
    noteView(false);
    host_->notePointer(view.pointer());
    tick_.start();

    if (source.isConsoleLine && !console_)
        console_ = makeInterpreter();
    const auto work = [source, layers = given_, host = host_,
                       lua = source.isConsoleLine ? console_ : makeInterpreter()] {
        script::Outcome outcome{.layers = {.all = {}}};
        try {
            outcome = lua->run(source, layers, *host, host->stop);
        } catch (const std::exception& failure) {
            outcome.error = Error(describe(failure).toStdString(), source.name);
        }
        host->post([outcome](ScriptRunner& runner) { runner.finish(outcome); });
    };
    try {
        runDetached(work);
    } catch (const std::exception& failure) {
        finish({.layers = {.all = {}}, .error = Error(describe(failure).toStdString())});
    }
}

void ScriptRunner::noteView(bool movedByUser) {
    const Canvas& canvas = shell_.workspace.canvas();
    const script::View view = viewOf(EditorView::of(*home_).navigator);
    host_->noteView({canvas.width(), canvas.height()},
                    movedByUser ? std::optional(view) : std::nullopt);
}

void ScriptRunner::stop() {
    if (!isRunning())
        return;
    constexpr qint64 patience = 1000;
    if (!stopping_.isValid()) {
        stopping_.start();
        host_->stop.request();
    } else if (stopping_.hasExpired(patience)) {
        giveUp(tr("%1 did not stop, so its changes were dropped.").arg(name_));
    }
    if (question_)
        question_->reject();
}

void ScriptRunner::ask(const script::Question& question, const WindowHost::Reply& reply) {
    passWordsOn();
    if (!stopping_.isValid())
        question_ = openScriptQuestion(&shell_.window, name_, question, reply);
}

void ScriptRunner::display(const script::Layer& layer, const WindowHost::Reply& reply) {
    home_->model.lend({layer.world, {Pattern::filled(layer.selection)}});
    if (layer.view.move != 0 && layer.view.move != std::exchange(viewMove_, layer.view.move)) {
        lookAs(EditorView::of(*home_).navigator, layer.view);
        noteView(false);
    }
    // Time enough for a paint, and little enough for a script that updates at every generation.
    QTimer::singleShot(2ms, Qt::PreciseTimer, this, [reply] { reply({}); });
}

void ScriptRunner::handleEvent(const QString& event) {
    const QStringList words = event.split(' ');
    if (words[0] == "zoomin" || words[0] == "zoomout") {
        const QPointF at(words.value(1).toInt(), words.value(2).toInt());
        EditorView::of(*home_).navigator.zoomBy(words[0] == "zoomin" ? M_SQRT2 : M_SQRT1_2,
                                                at * shell_.window.devicePixelRatio());
    } else if (words[0] == "key" && &shell_.workspace.editor() == home_) {
        const QKeySequence key = keyOfScriptEvent(words.value(1), words.value(2));
        const auto& entries = shell_.actions.entries();
        const auto entry = std::ranges::find_if(
            entries, [&](const auto& each) { return each.action->shortcuts().contains(key); });
        if (entry != entries.end())
            entry->action->trigger();
    }
}

bool ScriptRunner::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != &shell_.window)
        return false;
    const bool offersKey = event->type() == QEvent::ShortcutOverride;
    if ((offersKey || event->type() == QEvent::KeyPress) &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        if (!offersKey)
            stop();
        return true;
    }
    const Canvas& canvas = shell_.workspace.canvas();
    if (widget != &canvas || !host_->keepsEvents() || &shell_.workspace.editor() != home_)
        return false;
    const QString text = scriptEventFor(*event, canvas);
    if (text.isEmpty())
        return false;
    if (!offersKey)
        host_->keepEvent(text.toStdString());
    event->accept();
    // The middle button still drags the view, and any release may have a drag to end.
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return !mouse || (mouse->button() != Qt::MiddleButton && !mouse->isEndEvent());
}

void ScriptRunner::passWordsOn() {
    const WindowHost::Words words = host_->takeWords();
    QStringList lines;
    for (const std::string& line : words.lines)
        lines << QString::fromStdString(line);
    if (!lines.isEmpty())
        emit printed(lines.join('\n'));
    if (words.drawingState)
        home_->setDrawingState(*words.drawingState);
    if (words.message)
        message_ = QString::fromStdString(*words.message).trimmed();
    if (stopping_.isValid() && stopping_.hasExpired(1000))
        emit statusChanged(tr("Still stopping. Press Esc again to drop the script's changes."));
    else if (words.message)
        emit statusChanged(message_.isEmpty() ? tr("Running %1").arg(name_) : message_);
}

void ScriptRunner::release() {
    qApp->removeEventFilter(this);
    tick_.stop();
    links_.reset();
    std::exchange(host_, nullptr)->letGo();
    if (question_)
        question_->reject();
    home_->model.takeBack();
    emit runningChanged(false);
}

void ScriptRunner::giveUp(const QString& why) {
    release();
    console_.reset(); // Its thread may still be using it.
    given_ = {};
    shell_.workspace.announce(why);
}

void ScriptRunner::finish(const script::Outcome& outcome) {
    passWordsOn();
    release();
    takeLayers(outcome.layers);
    given_ = {};
    if (!message_.isEmpty())
        emit printed(message_);
    if (outcome.error)
        emit failed(describe(*outcome.error));
    else
        shell_.workspace.notify(outcome.wasStopped ? tr("Stopped %1.").arg(name_) : message_);
}

// A layer that the script deleted keeps its tab, as it was: closing one cannot be undone.
void ScriptRunner::takeLayers(const script::Layers& result) {
    OpenDocuments& documents = shell_.workspace.documents();
    const QString label = tr("Script %1").arg(name_);
    const bool staysInSight = &documents.current() == tabs_.value(qsizetype(given_.current));
    QList<QPointer<PatternEditor>> tabs(std::ssize(result.all));
    const auto tabOf = [&](const script::Layer& layer) -> QPointer<PatternEditor>& {
        return tabs[&layer - result.all.data()];
    };
    for (const script::Layer& layer : result.all) {
        if (layer.origin && documents.editors().contains(tabs_[qsizetype(*layer.origin)])) {
            tabOf(layer) = tabs_[qsizetype(*layer.origin)];
            takeLayer(*tabOf(layer), label, given_.all[*layer.origin], layer);
        }
    }
    // A new tab starts empty, so that its cells count as unsaved.
    for (const script::Layer& layer : result.all) {
        if (!layer.origin) {
            const script::Layer empty{.world = {{}, layer.world.rule, layer.world.topology}};
            Metadata metadata = layer.metadata;
            metadata.name = layer.name;
            tabOf(layer) = &documents.add({empty.world, metadata});
            takeLayer(*tabOf(layer), label, empty, layer);
        }
        const bool isShown = layer.origin == given_.current && layer.view.move == viewMove_;
        if (tabOf(layer) && (!layer.origin || (layer.view.move != 0 && !isShown)))
            lookAs(EditorView::of(*tabOf(layer)).navigator, layer.view);
    }
    if (PatternEditor* last = tabs.value(qsizetype(result.current));
        staysInSight && last != &documents.current() && documents.editors().contains(last))
        documents.activate(*last);
}

} // namespace lifeboat

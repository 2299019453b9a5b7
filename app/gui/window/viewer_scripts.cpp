#include "window/viewer_scripts.h"

#include "formats/viewer_script.h"
#include "picture/painter/tiling.h"
#include "shell/workspace.h"

namespace lifeboat {
namespace {

/// Tracks, stops and loops, until the first edit.
class ViewerScriptPlayer : public QObject {
public:
    ViewerScriptPlayer(EditorView& view, ViewerScript script)
        : QObject(&view), view_(view), script_(std::move(script)), start_(view.model.generation()),
          seen_(start_), tracked_(start_) {
        connect(&view.model, &LifeModel::changed, this, [this] { track(); });
        // Queued, so that everything has seen a frame before the model is sent elsewhere.
        connect(&view.model, &LifeModel::changed, this, [this] { steer(); }, Qt::QueuedConnection);
        connect(&view.model, &LifeModel::edited, this, [this] { end(); });
    }

    bool loops() const { return script_.loop > start_; }
    void end() { script_ = {}; }

private:
    void track() {
        const Generation now = view_.model.generation();
        const auto elapsed = static_cast<double>(now - std::exchange(tracked_, now));
        const Camera& camera = view_.navigator.camera();
        if (!script_.track || elapsed == 0 ||
            view_.navigator.tracking() != Navigator::Tracking::Off)
            return;
        const auto [x, y] = pictureOffset({script_.track->x, script_.track->y}, camera.lattice());
        view_.navigator.pan(QPointF(x, y) * -elapsed * camera.scale());
    }

    void steer() {
        LifeModel& model = view_.model;
        const Generation now = model.generation();
        const Generation before = std::exchange(seen_, now);
        if (!model.isRunning() || !model.isCaughtUp()) {
            seen_ = model.isRunning() ? std::min(before, now) : now;
            return;
        }
        const bool stopsFirst = !loops() || script_.stop < script_.loop;
        if (script_.stop > before && script_.stop <= now && stopsFirst) {
            model.goTo(*script_.stop);
            emit view_.editor.notice(Workspace::tr("Its file pauses it here. Play goes on."));
        } else if (loops() && now >= script_.loop) {
            model.goTo(start_);
            model.setRunning(true);
        }
    }

    EditorView& view_;
    ViewerScript script_;
    Generation start_;
    Generation seen_;
    Generation tracked_;
};

void aimAsScripted(EditorView& view, const ViewerScript& script) {
    if (script.keepsFitted)
        return view.navigator.track(Navigator::Tracking::KeepFitted);
    if (!script.cellSize && !script.centre)
        return;
    const Point middle = view.model.pattern().bounds().centre();
    const Point centre = middle + script.centre.value_or(Point());
    view.navigator.lookAt(Rect::everything().contains(centre) ? centre : middle,
                          std::clamp(script.cellSize.value_or(view.navigator.cellSize()),
                                     Camera::minScale, Camera::maxScale));
}

void playScript(Workspace& workspace) {
    EditorView& view = workspace.view();
    const ViewerScript script = ViewerScript::of(view.editor.document.metadata());
    // Recovered work has been edited, so the script no longer describes it.
    if (view.editor.document.isRecovered())
        return;
    aimAsScripted(view, script);
    if (script.speed)
        view.model.setSpeed(*script.speed);
    if (script.track || script.stop || script.loop) {
        auto* player = new ViewerScriptPlayer(view, script);
        if (player->loops())
            workspace.offer(
                Workspace::tr("Its file makes it start again at generation %L1.").arg(*script.loop),
                {Workspace::tr("Run On Instead"), [player] { player->end(); }});
    }
    if (script.starts)
        view.model.setRunning(true);
}

} // namespace

void playViewerScripts(Workspace& workspace) {
    // A new tab becomes current next, and only then does its camera know the canvas's size.
    QObject::connect(&workspace.documents(), &OpenDocuments::added, &workspace, [&workspace] {
        QObject::connect(
            &workspace, &Workspace::currentChanged, &workspace,
            [&workspace] { playScript(workspace); }, Qt::SingleShotConnection);
    });
}

} // namespace lifeboat

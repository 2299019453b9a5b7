#include "editing/open_documents.h"

namespace lifeboat {

PatternEditor& OpenDocuments::add(const StoredWork& work,
                                  std::shared_ptr<RecoveryFile> recoveredFrom) {
    return open(work, std::move(recoveredFrom), false);
}

PatternEditor& OpenDocuments::addStandIn(const Snapshot& world) {
    return open({world}, nullptr, true);
}

PatternEditor& OpenDocuments::open(const StoredWork& work,
                                   std::shared_ptr<RecoveryFile> recoveredFrom, bool standsIn) {
    auto* editor = new PatternEditor(work, std::move(recoveredFrom));
    editor->setParent(this);
    if (chosenSpeed_)
        editor->model.setSpeed(*chosenSpeed_);

    PatternEditor* replaced = std::exchange(standIn_, standsIn ? editor : nullptr);
    if (replaced &&
        (replaced->document.isModified() || !replaced->document.origin().path.isEmpty() ||
         !replaced->model.frame().redoLabel.isEmpty()))
        replaced = nullptr;
    const auto isNamesake = [&](const PatternEditor* other) {
        return other != replaced && other->document.title() == editor->document.title();
    };
    for (int nth = 2;
         !standsIn && work.origin.path.isEmpty() && std::ranges::any_of(editors_, isNamesake);
         ++nth)
        editor->document.setOrdinal(nth);

    editors_.append(editor);
    emit added(editor);
    activate(*editor);
    if (replaced)
        remove(*replaced);
    return *editor;
}

void OpenDocuments::remove(PatternEditor& editor) {
    const auto index = static_cast<int>(editors_.indexOf(&editor));
    if (index < 0)
        return;
    if (&editor == standIn_)
        standIn_ = nullptr;
    if (editors_.size() == 1)
        addStandIn({});
    else if (&editor == current_)
        cycle(index + 1 < editors_.size() ? 1 : -1);

    editor.document.discard();
    editor.model.cancel();
    editors_.removeAt(index);
    emit removed(&editor, index);
    // It may be in the middle of a call of its own, so it goes later; until then it is mute.
    editor.model.blockSignals(true);
    editor.deleteLater();
}

PatternEditor* OpenDocuments::holding(const StoredWork& work) const {
    const auto found = std::ranges::find_if(editors_, [&](const PatternEditor* editor) {
        const FileOrigin& origin = editor->document.origin();
        if (origin.path != work.origin.path)
            return false;
        if (!origin.path.isEmpty())
            return !origin.changedOnDisk();
        return !work.copyOf.isEmpty() && editor->copyOf == work.copyOf &&
               !editor->document.isModified() && editor->model.confirmed().edited == work.snapshot;
    });
    return found == editors_.end() ? nullptr : *found;
}

void OpenDocuments::activate(PatternEditor& editor) {
    PatternEditor* left = std::exchange(current_, &editor);
    if (left == current_)
        return;
    emit currentChanged();
    if (left) {
        left->floating.drop();
        left->model.releaseEngine();
    }
}

void OpenDocuments::cycle(int direction) {
    activate(
        *editors_[(editors_.indexOf(current_) + direction + editors_.size()) % editors_.size()]);
}

void OpenDocuments::chooseSpeed(double generationsPerSecond) {
    current_->model.setSpeed(generationsPerSecond);
    chosenSpeed_ = generationsPerSecond;
}

void OpenDocuments::protectAll(const std::function<void()>& done) {
    const auto waiting = std::make_shared<qsizetype>(editors_.size());
    for (PatternEditor* editor : editors_) {
        editor->model.cancelMoves();
        editor->document.protect([waiting, done] {
            if (--*waiting == 0)
                done();
        });
    }
}

} // namespace lifeboat

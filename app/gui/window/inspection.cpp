#include "window/inspection.h"

namespace lifeboat {

Inspection::Inspection(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::changed, this, &Inspection::update);
    connect(&inspector_, &CellInspector::described, this,
            [this](const QString& text, const Pattern& cells) {
                workspace_.editor().describePointer(text, cells);
            });
    connect(&inspector_, &CellInspector::changesFound, this, [this](const Changes& changes) {
        if (aboutChanges_.editor)
            workspace_.editor().markChanges(changes.births, changes.deaths);
    });
}

void Inspection::setExplaining(bool on) {
    explaining_ = on;
    aboutPointer_ = {};
    if (on)
        workspace_.model().pause();
    update();
}

void Inspection::update() {
    Editor& editor = workspace_.editor();
    const LifeModel& model = editor.model;
    const Camera& camera = editor.navigator.camera();
    const auto about = [&](bool wanted, const Rect& area) {
        // Further out, single cells cannot be told apart.
        wanted = wanted && !model.isRunning() && camera.scale() >= 2;
        return wanted ? Question{&editor, model.frame().revision, model.generation(), area}
                      : Question();
    };

    const Point cell = editor.pointer().value_or(Point());
    const bool hovering = editor.pointer() && !editor.isPressed() && !editor.floating.isActive();
    const Question pointer = about(hovering, Rect::spanning(cell, cell));
    if (pointer != std::exchange(aboutPointer_, pointer)) {
        if (pointer.editor)
            inspector_.inspect(model.snapshot(), cell, explaining_);
        else
            inspector_.clear();
    }

    const Question changes = about(explaining_, camera.visibleCells());
    const bool hasMarks = !editor.marks().births.empty() || !editor.marks().deaths.empty();
    const Question before = std::exchange(aboutChanges_, changes);
    if (changes != before && changes.editor)
        inspector_.findChanges(model.snapshot(), changes.area);
    if (hasMarks && (!changes.editor || changes.generation != before.generation))
        editor.markChanges({}, {});
}

} // namespace lifeboat

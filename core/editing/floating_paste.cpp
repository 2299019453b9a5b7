#include "editing/floating_paste.h"

#include "engines/engine.h"

namespace lifeboat {

Pattern FloatingPaste::cells() const {
    const Rect room = Rect::clamped(
        WideCoord{-coordLimit} + 1 - centre_.x, WideCoord{-coordLimit} + 1 - centre_.y,
        WideCoord{coordLimit} - centre_.x, WideCoord{coordLimit} - centre_.y);
    return convertStates(phased_, rule_, model_.snapshot().rule).cropped(room).translated(centre_);
}

Edit FloatingPaste::landing() const {
    const Pattern placed = cells();
    if (mode_ == PasteMode::Xor)
        return {placed, placed.without(model_.pattern())};
    return {mode_ == PasteMode::Copy ? Pattern::filled(placed.bounds()) : Pattern(), placed};
}

void FloatingPaste::pickUp(const Snapshot& source) {
    rule_ = model_.snapshot().rule;
    source_ = convertStates(source.pattern, source.rule, rule_)
                  .translated(-source.pattern.bounds().centre());
    phase_ = 0;
    showPhase();
}

void FloatingPaste::moveTo(Point centre) {
    if (centre != std::exchange(centre_, centre) && isActive())
        emit changed();
}

void FloatingPaste::orient(Orientation orientation) {
    source_ = source_.oriented(orientation);
    phased_ = phased_.oriented(orientation);
    emit changed();
    showPhase();
}

void FloatingPaste::step(int direction) {
    // Under a rule with B0, only every other generation is stored the same way up.
    phase_ = std::max<Generation>(phase_ + direction * (rule_.alternates() ? 2 : 1), 0);
    showPhase();
}

void FloatingPaste::showPhase() {
    const auto show = [this](const Pattern& cells) {
        phased_ = cells;
        emit changed();
    };
    if (phase_ == 0) {
        stepping_.cancel();
        show(source_);
        return;
    }
    stepping_.start([alone = Snapshot{source_, rule_}, phase = phase_](
                        Progress& progress) { return advanced(alone, phase, &progress).pattern; },
                    show);
}

void FloatingPaste::setMode(PasteMode mode) {
    mode_ = mode;
    emit changed();
}

void FloatingPaste::land() {
    const Count inside = cells().cropped(model_.snapshot().topology.bounds()).population();
    model_.edit(tr("Paste"), landing());
    if (inside != phased_.population())
        emit cellsCut(phased_.population() - inside);
}

void FloatingPaste::drop() {
    pickUp({});
}

} // namespace lifeboat

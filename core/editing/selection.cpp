#include "editing/selection.h"

#include "editing/shapes.h"
#include "engines/engine.h"
#include "pattern/symmetry.h"

namespace lifeboat {

Selection::Selection(LifeModel& model) : model_(model) {
    connect(&model_, &LifeModel::edited, this, [this] {
        const auto known = std::ranges::find(earlier_, model_.frame().head,
                                             [](const auto& each) { return each.second.revision; });
        if (known != earlier_.end()) {
            std::tie(mask_, held_) = *known;
            emit changed();
        }
    });
}

Selection::Held Selection::held() const {
    if (held_ && held_->revision == model_.frame().revision &&
        held_->generation == model_.generation())
        return *held_;
    return {model_.pattern().within(mask_), {}, model_.frame().revision, model_.generation()};
}

Pattern Selection::rest() const {
    const Held now = held();
    return model_.pattern().without(now.cells).overlaid(now.under);
}

void Selection::set(const Pattern& mask) {
    mask_ = mask.cropped(model_.snapshot().topology.bounds());
    held_.reset();
    earlier_.clear();
    advancing_.cancel();
    emit changed();
}

void Selection::selectAll() {
    set(Pattern::filled(model_.pattern().bounds()));
}

void Selection::shrinkToFit() {
    set(mask_.cropped(cells().bounds()));
}

void Selection::erase(const QString& label) {
    const Held now = held();
    model_.edit(label, {now.under.empty() && model_.isRunning() ? mask_ : now.cells, now.under});
    clear();
}

void Selection::cropTo() {
    const Pattern outside = Pattern::filled(model_.snapshot().topology.bounds()).without(mask_);
    model_.edit(tr("Crop"), {.erased = outside});
}

void Selection::fill(const QString& label, const Pattern& cells) {
    model_.edit(label, {mask_, cells.within(mask_)});
}

void Selection::place(const QString& label, const Pattern& mask, const Pattern& cells, bool copy) {
    const Held lifted = copy ? Held() : held();
    const Pattern under = (copy ? model_.pattern() : rest()).within(cells);
    const auto remember = [this] {
        constexpr std::size_t mostMasks = 100;
        earlier_.emplace_front(mask_, held());
        if (earlier_.size() > mostMasks)
            earlier_.pop_back();
    };
    remember();
    model_.edit(label, {lifted.cells, lifted.under.overlaid(cells)});

    mask_ = mask;
    held_ = {cells, under, model_.frame().revision, model_.generation()};
    remember();
    emit changed();
    if (const Count cut =
            cells.population() - cells.cropped(model_.snapshot().topology.bounds()).population())
        emit cellsCut(cut);
}

void Selection::move(Point by, bool copy) {
    model_.pause();
    place(copy ? tr("Copy") : tr("Move"), mask_.translated(by), cells().translated(by), copy);
}

void Selection::orient(Orientation orientation) {
    model_.pause();
    const Rect frame = mask_.bounds();
    place(orientation.swapAxes ? tr("Rotate") : tr("Flip"),
          orientedWithin(mask_, orientation, frame), orientedWithin(cells(), orientation, frame));
}

void Selection::advance() {
    model_.pause();
    if (!advancing_.isRunning())
        stepsWanted_ = 0;
    // Under a rule with B0, only every other generation is stored the same way up.
    stepsWanted_ += model_.snapshot().rule.alternates() ? 2 : 1;
    if (!advancing_.isRunning())
        startAdvancing();
}

void Selection::startAdvancing() {
    const Held from = held();
    const Snapshot alone{from.cells, model_.snapshot().rule, {}, from.generation % 2};
    advancing_.start(
        [alone, steps = std::exchange(stepsWanted_, 0), mask = mask_](Progress& progress) {
            const Pattern cells = advanced(alone, steps, &progress).pattern;
            return std::pair{mask.overlaid(withHalo(cells.without(mask))), cells};
        },
        [this, from](const std::pair<Pattern, Pattern>& result) {
            if (from.revision != model_.frame().revision || from.generation != model_.generation())
                return;
            place(tr("Advance Selection"), result.first, result.second);
            if (stepsWanted_ > 0)
                startAdvancing();
        });
}

} // namespace lifeboat

#pragma once

#include "engines/engine_base.h"
#include "engines/reference/field.h"

namespace lifeboat {

/// The oracle for small finite worlds: it holds the latest of a series of immutable Fields.
class ImmutableEngine final : public EngineBase {
public:
    std::string_view name() const override { return "immutable"; }
    static bool holds(const Topology& world) {
        return world.isFinite() && world.width * world.height <= Coord{1} << 20;
    }
    void edit(const Pattern& erased, const Pattern& added) override {
        for (const Cell& cell : erased.cells())
            field_.emplace(field_->with(cell.position, immutable::Cell()));
        for (const Cell& cell : added.cells())
            field_.emplace(field_->with(cell.position, immutable::Cell(cell.state)));
    }

private:
    void loadCells(const Pattern& pattern) override { field_.emplace(topology(), pattern); }
    Pattern cells() override { return field_->pattern(); }
    Generation step(Generation, const Watch&) override {
        field_.emplace(field_->live(rule(), generation()));
        return 1;
    }

    std::optional<immutable::Field> field_{std::in_place, Topology::box(1, 1), Pattern()};
};

} // namespace lifeboat

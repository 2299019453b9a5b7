#include "library/encounter.h"

#include "analysis/inquiry/walls.h"
#include "analysis/stepping.h"
#include "library/plain_words.h"

namespace lifeboat {
namespace {

struct EncounterWords {
    Q_DECLARE_TR_FUNCTIONS(EncounterWords)
};

/// One of the worlds that are compared, being run.
class Trial {
public:
    Trial(const Snapshot& world, const Pattern& cells, Generation ahead, Progress& progress)
        : engine_(makeSteppingEngine(world.rule, world.topology)), progress_(progress) {
        engine_->load({cells, world.rule, world.topology, world.generation});
        advance(ahead);
    }
    void advance(Generation count) { advanceFully(*engine_, count, progress_); }
    Pattern cells() const { return lifeOf(engine_->snapshot()).pattern; }

private:
    std::unique_ptr<Engine> engine_;
    Progress& progress_;
};

struct Aftermath {
    bool untouched = false;
    bool whole = false;
};

// An eater is out of shape while it eats, so it is looked at for a while.
Aftermath aftermath(const Snapshot& world, const Pattern& cells, Generation ahead,
                    Generation watched, Progress& progress) {
    Trial together(world, world.pattern.overlaid(cells), ahead, progress);
    Trial alone(world, cells, ahead, progress);
    const auto isWhole = [&] {
        const Pattern own = alone.cells();
        return !own.empty() && together.cells().cropped(own.bounds()) == own;
    };
    if (alone.cells().without(together.cells()).empty()) {
        const Pattern rest = Trial(world, world.pattern, ahead, progress).cells();
        if (rest.within(alone.cells()).empty() && rest.overlaid(alone.cells()) == together.cells())
            return {.untouched = true};
    }
    for (; watched > 0 && !isWhole(); --watched) {
        together.advance(1);
        alone.advance(1);
    }
    return {.whole = watched > 0};
}

QString nameOfPaste(const Identity& paste) {
    if (paste.objects.size() != 1 || paste.objects[0].count != 1)
        return EncounterWords::tr("the paste");
    const QString name = PlainWords::nameOf(paste.objects[0].species);
    return name.startsWith("Eater") ? EncounterWords::tr("the eater")
                                    : EncounterWords::tr("the %1").arg(name.toLower());
}

bool keepsAPeriodOf(const Identity& whole, Generation period) {
    return std::ranges::any_of(whole.objects, [&](const Tally& tally) {
        return !tally.species.moves() && tally.species.period % period == 0;
    });
}

} // namespace

bool maySurvive(const Snapshot& world, const Pattern& cells, Progress& progress) {
    constexpr Generation longEnough = 600;
    return aftermath(world, cells, longEnough, 8, progress).whole;
}

Encounter Encounter::of(const Snapshot& world, const Pattern& cells, Progress& progress,
                        Care care) {
    using Is = Identity::Kind;
    const QString unknown = EncounterWords::tr("Unknown");
    constexpr Count mostCells = 20'000;
    if (world.pattern.population() + cells.population() > mostCells)
        return {Kind::Unknown, false, unknown, unknown};
    const Budget budget =
        care == Care::Glance ? Budget{3000, 30'000'000} : Budget{20'000, 400'000'000};
    const auto identified = [&](const Pattern& part) {
        return identify({part, world.rule, world.topology, world.generation}, &progress, budget);
    };
    const Identity whole = identified(world.pattern.overlaid(cells));
    if (whole.kind == Is::Unknown)
        return {Kind::Unknown, false, unknown, unknown};

    const Generation over = std::max(whole.generationsRun, whole.settlesAt - world.generation) + 1;
    const Aftermath after = aftermath(world, cells, over, 64, progress);
    if (after.untouched)
        return {Kind::Misses, false, EncounterWords::tr("Misses"), EncounterWords::tr("Misses")};

    const Identity paste = after.whole ? identified(cells) : Identity();
    Encounter met{Kind::Reacts, paste.repeats(), {}};
    const QString objects = PlainWords::listOf(whole.objects, 4);
    const Identity source = met.survives ? identified(world.pattern) : Identity();
    if (whole.kind == Is::Gun || whole.kind == Is::Puffer) {
        met.text = met.result = EncounterWords::tr("Goes on to put out %1 every %L2 generations")
                                    .arg(objects)
                                    .arg(whole.period);
    } else if (source.kind == Is::Gun && keepsAPeriodOf(whole, source.period)) {
        met.text = met.result = EncounterWords::tr("The stream is eaten");
    } else {
        met.result = EncounterWords::tr("Leaves %1")
                         .arg(objects.isEmpty() ? EncounterWords::tr("nothing") : objects);
        met.text = EncounterWords::tr("%1 at generation %L2")
                       .arg(met.result)
                       .arg(std::max(whole.settlesAt, world.generation));
    }
    if (met.survives)
        met.text = EncounterWords::tr("%1; %2 survives").arg(met.text, nameOfPaste(paste));
    return met;
}

} // namespace lifeboat

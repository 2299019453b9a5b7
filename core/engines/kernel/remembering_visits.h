#pragma once

#include "engines/kernel/memo.h"
#include "engines/kernel/tile_routine.h"

namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Kernel::stepTiles for one plane, with a Memo. A lone ship is remembered apart from where it is,
/// so one answer serves it all the way. A fuller window is remembered once it has come round again.
///
/// Each pass does one thing to all the visits that need it. So a visit's waits for memory overlap
/// with the others' work, and few branches depend on what a window holds.
class RememberingVisits {
public:
    template <class Steps>
    [[gnu::flatten, gnu::noinline]] static void run(const Program& program, const Visits& visits,
                                                    int parity) {
        RememberingVisits batch(visits, parity);
        batch.readWindows();
        batch.askAboutClusters();
        batch.askAboutCrowded();
        batch.recallOrLay();
        batch.tapes_.run<Steps>(program, parity);
        batch.writeTiles();
    }

private:
    /// With its growth, a cluster this large fills half the rows of a window.
    static constexpr int clusterRows = windowSide / 2 - 2 * tileMargin;
    static constexpr int grownRows = windowSide / 2;

    struct Job {
        const Word* words() const { return reinterpret_cast<const Word*>(window); }
        Vector* cluster() { return window + tileMargin / lanes; }

        /// Or only its cluster, a margin from the north-west corner, and then the cluster grown.
        WindowPlane window;
        Visit* visit;
        Occupancy occupied;
        Word freshRows; ///< The rest of the target stands.
        Word freshColumns;
        Piece answer;
        bool isRecalled;
        int top;  ///< Where a cluster was.
        int left; ///< Likewise.
        Question<clusterRows, grownRows> aboutCluster;
        Question<windowSide, tileSide> aboutWindow;
    };

    class Jobs {
    public:
        void addIf(bool condition, Job* job) {
            jobs_[size_] = job;
            size_ += condition ? 1 : 0;
        }
        Job* const* begin() const { return jobs_; }
        Job* const* end() const { return jobs_ + size_; }

    private:
        Job* jobs_[largestBatch];
        std::size_t size_ = 0;
    };

    RememberingVisits(const Visits& visits, int parity)
        : visits_(visits), parity_(parity), memo_(visits.memo), tapes_(visits.generations) {}

    void readWindows() {
        for (int i = 0; i < visits_.count; ++i) {
            prefetchAfter(visits_, i);
            Job& job = jobs_[i];
            job.visit = visits_.first + i;
            readWindow(*job.visit, 0, job.window);
            job.occupied = Occupancy::of(job.window);
            job.freshRows = job.freshColumns = tileBits;
            job.answer = {job.words(), 0, 0, 0};
            job.isRecalled = true;
        }
        for (int i = 0; i < visits_.count; ++i) {
            const auto [rows, columns] = jobs_[i].occupied;
            const bool isSmall = int{memo_ != nullptr} & int{fitsIn(rows, clusterRows)} &
                                 int{fitsIn(columns, tileSide)};
            clusters_.addIf(int{rows != 0} & int{isSmall}, jobs_ + i);
            crowded_.addIf(int{rows != 0} & int{!isSmall}, jobs_ + i);
        }
    }

    static bool fitsIn(Word bits, int size) { return bits >> size < (bits & -bits); }

    void askAboutClusters() {
        for (Job* job : clusters_) {
            job->top = Span::of(job->occupied.rows | Word{1} << (windowSide - clusterRows)).from;
            job->left = Span::of(job->occupied.columns).from;
            Vector cluster[clusterRows / lanes];
#pragma GCC unroll 8
            for (int y = 0; y < clusterRows; y += lanes)
                cluster[y / lanes] = load(job->words() + job->top + y) >> job->left << tileMargin;
#pragma GCC unroll 8
            for (int i = 0; i < clusterRows / lanes; ++i)
                job->cluster()[i] = cluster[i];
            job->aboutCluster = {job->cluster(), sort(1)};
            job->aboutCluster.prefetchSlot(*memo_);
        }
    }

    void askAboutCrowded() {
        for (Job* job : crowded_) {
            bool isRecurring = false;
            if (memo_) {
                job->aboutWindow = {job->window, sort(0)};
                isRecurring = recurs(*job->visit->recent, job->aboutWindow.digest());
            }
            recurring_.addIf(isRecurring, job);
            novel_.addIf(!isRecurring, job);
        }
        for (Job* job : recurring_)
            job->aboutWindow.prefetchSlot(*memo_);
    }

    void recallOrLay() {
        for (Job* job : novel_)
            layStirred(*job);
        for (Job* job : clusters_)
            job->aboutCluster.prefetchEntry(*memo_);
        for (Job* job : recurring_)
            job->aboutWindow.prefetchEntry(*memo_);

        for (Job* job : clusters_) {
            const Word* grown = job->aboutCluster.answerIn(*memo_);
            // With no answer any rows will do for now, and that spares a branch.
            const Word* rows = grown ? grown : job->words();
            takeGrown(*job, [&](int y) { return load(rows + y); });
            newClusters_.addIf(grown == nullptr, job);
        }
        for (Job* job : newClusters_) {
            const Occupancy moved{job->occupied.rows >> job->top << tileMargin,
                                  job->occupied.columns >> job->left << tileMargin};
            job->answer = tapes_.lay(job->words(), moved, {{0, grownRows}, {}});
            job->isRecalled = false;
        }
        for (Job* job : recurring_) {
            const Word* tile = job->aboutWindow.answerIn(*memo_);
            job->answer = {tile ? tile - tileMargin : tile, tileBits, tileBits, 0};
            newWindows_.addIf(tile == nullptr, job);
        }
        for (Job* job : newWindows_)
            layStirred(*job);
    }

    /// What a change in these quarters of the window can reach in the tile.
    static Span reachOf(unsigned quarters) {
        const Span span = Span::of(quarters);
        return Span{span.from * quarterSide, span.to * quarterSide}
            .grown(tileMargin)
            .within(tileSpan);
    }

    void layStirred(Job& job) {
        const Area stirred{reachOf(job.visit->stir & 15U), reachOf(job.visit->stir >> 4U)};
        job.freshRows = stirred.rows.bits();
        job.freshColumns = stirred.columns.bits();
        job.answer = tapes_.lay(job.words(), job.occupied, stirred);
        job.isRecalled = false;
    }

    /// Makes a grown cluster the answer, back where it was in its window.
    template <class Rows>
    static const Word* takeGrown(Job& job, const Rows& rowsFrom) {
        constexpr int at = windowSide - grownRows;
#pragma GCC unroll 16
        for (int y = 0; y < grownRows; y += lanes)
            job.window[(at + y) / lanes] = rowsFrom(y);
        // What is turned past one end of a word comes round into the margin at the other.
        job.answer = {job.words() + at + tileMargin - job.top, lowHalf << job.top >> tileMargin,
                      tileBits, job.left - tileMargin};
        return job.words() + at;
    }

    void writeTiles() {
        for (Job* job : newClusters_) {
            const Piece grown = job->answer;
            job->aboutCluster.keep(*memo_,
                                   takeGrown(*job, [&](int y) { return grown.rowsFrom(y); }));
        }
        for (int i = 0; i < visits_.count; ++i) {
            const Job& job = jobs_[i];
            const Piece answer = job.answer;
            Word* const target = job.visit->target;
            const Word rows = job.freshRows;
            const Word columns = job.freshColumns;
            TileWriter writer;
            writer.write(target, [&](int y) {
                return cleared(load(target + y), rows, columns, tileMargin + y) |
                       answer.rowsFrom(tileMargin + y);
            });
            job.visit->changes = writer.changes(job.isRecalled);
        }
        for (Job* job : newWindows_)
            job->aboutWindow.keep(*memo_, job->visit->target);
    }

    unsigned sort(unsigned isCluster) const {
        return isCluster << 4 | unsigned(parity_) << 3 | unsigned(visits_.generations - 1);
    }

    Visits visits_;
    int parity_;
    Memo* memo_;
    Job jobs_[largestBatch];
    Jobs clusters_;
    Jobs newClusters_; ///< Those of them that the memo lacks.
    Jobs crowded_;
    Jobs novel_;      ///< Those of them that have not come round.
    Jobs recurring_;  ///< And those that have.
    Jobs newWindows_; ///< Those that recur, and that the memo lacks.
    Tapes tapes_;
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA

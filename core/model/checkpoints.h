#pragma once

#include "model/undo_stack.h"

#include <vector>

namespace lifeboat {

/// Worlds kept so that rewinding need not recompute from the start. Any of them may be dropped:
/// over the limit they are thinned, dense in the recent past and sparse in the distant.
/// One thread at a time may use it.
class Checkpoints {
public:
    explicit Checkpoints(std::size_t byteLimit) : byteLimit_(byteLimit) {}

    /// Tells of `seconds` spent reaching this world. It is kept once enough work is at stake.
    void offer(const RevisionPtr& revision, const Snapshot& snapshot, double seconds);
    /// The latest one on that revision that is not after `generation`; null if there is none.
    const Snapshot* find(RevisionId revision, Generation generation) const;
    std::size_t bytes() const { return bytes_; }

private:
    struct Checkpoint {
        RevisionId id;
        std::weak_ptr<Revision> revision;
        Snapshot snapshot;
        std::size_t bytes;
        double work; ///< The seconds of work offered up to it.
    };

    void thin();

    std::size_t byteLimit_;
    std::size_t bytes_ = 0;
    double work_ = 0;
    double nextAt_ = 0;
    std::vector<Checkpoint> kept_;
};

} // namespace lifeboat

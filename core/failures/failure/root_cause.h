#pragma once

#include "core/failures/failure/place.h"
#include "core/failures/verdict/verdict.h"

#include <vector>

namespace faultline::failures {

enum class RankFate : std::uint8_t { Silent, Waited, Failed, Root };

/// Who began the failure of a job, and how it spread.
struct RootCause {
    struct Moment {
        std::string time; ///< On the clock of its host.
        Message who;
        Message what;
    };

    struct Rank {
        Place place;
        RankFate fate = RankFate::Silent;
    };

    Message conclusion;       ///< Empty if nothing failed.
    std::vector<Place> roots; ///< Where to look first. Empty if the logs cannot tell.
    std::vector<Place> chain; ///< Each waits for the next, and the last is a root.
    Confidence confidence = Confidence::Possible;
    std::vector<Message> doubts; ///< What lowers the confidence, and which logs would raise it.
    Message drain;               ///< Whether a node must be taken out of service. Empty if that is not known.
    std::vector<Moment> story;   ///< In the order of time.
    std::vector<Rank> ranks;     ///< Of the run, as far as their logs are here.

    /// Whether there is more to tell than the one failure.
    bool concernsSeveralRanks() const { return ranks.size() > 1; }
};

} // namespace faultline::failures

#pragma once

#include "core/case/query/open_case.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// The first three are kinds of SDMA; `Sdma` itself is for a link of no known kind.
enum class Transport : std::uint8_t { Hccs, Pcie, Sio, Sdma, Rdma };

std::string_view transportName(Transport transport);

/// Nothing for copies within a chip.
std::optional<Transport> transportNamed(std::string_view name);

struct Traffic {
    Transport transport = Transport::Sdma;
    std::int64_t bytes = 0;
    Nanos transit = 0;
    std::int64_t transfers = 0; ///< 0 if the figures are the profiler's, which does not count them.
    std::int64_t largeTransfers = 0;

    void add(const Traffic& other);

    /// Bytes per nanosecond, which is GB/s.
    std::optional<double> bandwidth() const;
};

/// What the main plane of a collective did.
struct TimeSplit {
    Nanos transit = 0;
    Nanos wait = 0;
    Nanos synchronization = 0;
};

/// One rank's part in a communication operation.
struct Collective {
    JobRank jobRank;
    MaybeNumber device;
    MaybeNumber step;
    std::size_t group = 0;
    std::string name;
    std::string kind; ///< In lower case: `allreduce`, `batchsendrecv`, ...
    TimeRange time;
    std::optional<SliceId> slice;
    MaybeNumber payload; ///< Bytes.

    std::optional<TimeSplit> split;
    std::vector<Traffic> traffic;
    Nanos transferTime = 0;        ///< The transit time of its busiest plane, or a bound above that.
    Nanos unalignedTime = 0;       ///< Of copies whose size is no multiple of 512 bytes.
    std::optional<Nanos> peerWait; ///< How much longer it took than on the rank that arrived last.
    bool isProfilers = false;
    bool isKernel = false; ///< Such as MoE dispatch. Its peers are not recorded, so it is matched with none.

    bool isPointToPoint() const;

    /// All kinds of SDMA together, or RDMA.
    Traffic trafficOver(bool isRdma) const;
};

/// The traffic from one rank to another, for one kind of operation in one step.
struct RankLink {
    JobRank jobRank;
    MaybeNumber step;
    std::size_t group = 0;
    std::string kind;
    MaybeNumber sourceInGroup;
    MaybeNumber targetInGroup;
    MaybeNumber source; ///< In the job; unknown if nothing tells the group's ranks.
    MaybeNumber target;
    Traffic traffic;
};

struct CommGroup {
    std::size_t run = 0;
    std::string key;  ///< The hash of its name; `…` and its last three digits if no more is known.
    std::string name; ///< This and the role may be empty.
    std::string role;
    std::vector<std::int64_t> ranks; ///< All, if the files tell them.
    std::vector<JobRank> jobRanks;   ///< Those whose collectives the case holds.
    std::int64_t leastSize = 0;      ///< It has at least this many ranks.

    bool isComplete() const { return leastSize <= std::ssize(jobRanks); }

    /// "dp_cp (group_name_5)"
    std::string label() const;
    /// "pp [0,2]", as the timeline calls it. The label if its role or its ranks are not known.
    std::string title() const;
};

struct Communication {
    std::vector<Collective> collectives; ///< By rank, then by start.
    std::vector<RankLink> links;
    std::vector<CommGroup> groups;

    /// The collectives that are one operation on all ranks of a group, shortest first. No sends or receives.
    std::vector<std::vector<std::size_t>> matches;
    /// Each send or receive that has waited, with its other end, which came later.
    std::map<std::size_t, std::size_t> awaitedEnds;
    std::vector<Message> notes;

    std::span<const Collective> collectivesOf(const JobRank& jobRank) const;
};

/// From the captures' events; from MSTX twins where there are no collectives; else from the profiler's results.
Communication readCommunication(const Case& source, const Runs& runs, const StepBreakdown& steps, Progress& progress);

/// `allreduce` for `hcom_allReduce__865_0_1`, `HcclAllreduce` or an NCCL kernel.
std::string kindOfCollective(std::string_view name);

/// Computed once.
const Communication& communicationOf(const OpenCase& openCase, Progress& progress);

} // namespace faultline::performance

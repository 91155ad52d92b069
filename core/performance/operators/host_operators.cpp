#include "core/performance/operators/host_operators.h"

#include "core/base/statistics.h"
#include "core/case/file/vendor_results.h"
#include "core/performance/steps/steps.h"

#include <ranges>

namespace faultline::performance {

namespace {

/// What an operator's kernels and inner operators have added to it.
struct InnerTimes {
    Nanos host = 0;
    Nanos deviceSelf = 0;
    Nanos deviceTotal = 0;
};

/// By slice index, in blocks that exist only while they are needed.
class InnerTimeBlocks {
public:
    InnerTimes& of(std::uint32_t index)
    {
        std::vector<InnerTimes>& block = m_blocks[index / blockCapacity];
        block.resize(std::max<std::size_t>(block.size(), index % blockCapacity + 1));
        return block[index % blockCapacity];
    }

    void drop(std::uint32_t block) { m_blocks.erase(block); }

private:
    std::unordered_map<std::uint32_t, std::vector<InnerTimes>> m_blocks;
};

struct OperatorSums {
    std::string name;
    std::vector<Nanos> durations;
    std::int64_t count = 0;
    Nanos hostSelf = 0;
    Nanos hostTotal = 0;
    Nanos deviceSelf = 0;
    Nanos deviceTotal = 0;
    std::optional<SliceId> longest;
    Nanos longestTime = -1;
};

std::vector<OperatorSums> sumOperators(CaptureScan& scan, TimeRange range)
{
    std::map<StringId, OperatorSums> byName;
    forEachOperatorCall(scan, range, [&](const OperatorCall& call) {
        OperatorSums& sums = byName[call.name];
        ++sums.count;
        sums.durations.push_back(call.time.length());
        sums.hostSelf += call.hostSelf;
        sums.hostTotal += call.time.length();
        sums.deviceSelf += call.deviceSelf;
        sums.deviceTotal += call.deviceTotal;
        if (call.time.length() > sums.longestTime) {
            sums.longestTime = call.time.length();
            sums.longest = scan.idOf(call.index);
        }
    });

    std::vector<OperatorSums> operators;
    for (auto& [name, sums] : byName) {
        sums.name = scan.text(name);
        operators.push_back(std::move(sums));
    }
    return operators;
}

std::map<JobRank, std::vector<OperatorSums>> profilersOperators(const OpenCase& openCase, const Scope& scope)
{
    const Table calls = readResults(openCase.source(), ResultKind::Operators);
    std::map<std::pair<JobRank, std::string>, OperatorSums> byName;
    for (std::size_t row = 0; row < calls.rows.size(); ++row) {
        const auto figure = [&](const char* key) { return calls.integerAt(row, key).value_or(0); };
        OperatorSums& sums = byName[{openCase.runs().jobRankOfResult(calls, row), exactText(calls.at(row, "name"))}];
        ++sums.count;
        sums.durations.push_back(figure("host_total_ns"));
        sums.hostSelf += figure("host_self_ns");
        sums.hostTotal += figure("host_total_ns");
        sums.deviceSelf += figure("device_self_ns");
        sums.deviceTotal += figure("device_total_ns");
    }

    std::map<JobRank, std::vector<OperatorSums>> jobRanks;
    for (auto& [key, sums] : byName) {
        if (scope.has(key.first) && !profilerStepNumber(key.second)) {
            sums.name = key.second;
            jobRanks[key.first].push_back(std::move(sums));
        }
    }
    return jobRanks;
}

/// Without any link, device time is unknown and not 0.
void addOperatorRows(GroupedTable& result, const JobRank& jobRank, std::vector<OperatorSums> operators)
{
    std::ranges::sort(operators, {},
                      [](const OperatorSums& sums) { return std::pair(-sums.hostSelf, std::string_view(sums.name)); });
    const bool hasLinks = std::ranges::any_of(operators, [](const OperatorSums& sums) { return sums.deviceTotal > 0; });
    Nanos all = 0;
    for (const OperatorSums& sums : operators)
        all += sums.hostSelf;

    for (OperatorSums& sums : operators) {
        const DurationStatistics times = *statisticsOf(sums.durations);
        TableRow row =
            rowOfRank(jobRank, {sums.name, sums.count, sums.hostSelf, ratioCell(sums.hostSelf, all), sums.hostTotal,
                                hasLinks ? Cell(sums.deviceSelf) : Cell(), hasLinks ? Cell(sums.deviceTotal) : Cell(),
                                times.p50, times.p99, times.max});
        row.slice = sums.longest;
        result.table.rows.push_back(std::move(row));
        result.durations.push_back(std::move(sums.durations));
    }
}

} // namespace

void forEachOperatorCall(CaptureScan& scan, TimeRange range, const std::function<void(const OperatorCall&)>& visit)
{
    InnerTimeBlocks inner;
    for (const auto& [device, tasks] : readDeviceTasks(scan)) {
        for (const DeviceTask& task : tasks) {
            if (task.isWork() && task.op != noSlice)
                inner.of(task.op).deviceSelf += task.time.length();
        }
    }

    NameMeanings<bool> isStep(scan, [](const std::string& name) { return profilerStepNumber(name).has_value(); });
    const std::vector<BlockPlace> places = scan.blocksOf(isOperatorLane, range);
    for (const BlockPlace& place : std::views::reverse(places)) {
        ScannedBlock block = scan.open(place);
        for (const Bar& bar : block.bars()) {
            if (bar.kind != SliceKind::Op || isStep(bar.name))
                continue;

            const InnerTimes own = inner.of(block.indexOf(bar));
            const OperatorCall call{.time = {bar.start, bar.end},
                                    .index = block.indexOf(bar),
                                    .parent = block.parentOf(bar),
                                    .name = bar.name,
                                    .hostSelf = std::max<Nanos>(0, bar.end - bar.start - own.host),
                                    .deviceSelf = own.deviceSelf,
                                    .deviceTotal = own.deviceSelf + own.deviceTotal};
            if (call.parent != noSlice) {
                inner.of(call.parent).host += call.time.length();
                inner.of(call.parent).deviceTotal += call.deviceTotal;
            }
            if (range.contains({bar.start, bar.start}))
                visit(call);
        }
        inner.drop(place.number);
    }
}

GroupedTable hostOperatorTable(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    GroupedTable result{tableByRank({{"name", msg("Name")},
                                     {"count", msg("Count"), Count},
                                     {"host_self_ns", msg("Host Self Time"), Duration},
                                     {"share", msg("Share"), Share},
                                     {"host_total_ns", msg("Host Total Time"), Duration},
                                     {"device_self_ns", msg("Device Self Time"), Duration},
                                     {"device_total_ns", msg("Device Total Time"), Duration},
                                     {"p50_ns", msg("Median"), Duration},
                                     {"p99_ns", msg("P99"), Duration},
                                     {"max_ns", msg("Max"), Duration}})};

    progress.setActivity(msg("Adding up the operators"));
    const std::vector<const Capture*> captures = scope.capturesOf(openCase.source());
    auto sums = mapCaptures(openCase.source(), captures, progress, [&](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnHost(scan.capture(), scope);
        return range ? sumOperators(scan, *range) : std::vector<OperatorSums>();
    });

    auto profilers = scope.step ? std::map<JobRank, std::vector<OperatorSums>>() : profilersOperators(openCase, scope);
    for (std::size_t index = 0; index < captures.size(); ++index) {
        if (!sums[index].empty())
            profilers.erase(JobRank::of(*captures[index]));
        addOperatorRows(result, JobRank::of(*captures[index]), std::move(sums[index]));
    }
    for (auto& [jobRank, operators] : profilers) {
        addOperatorRows(result, jobRank, std::move(operators));
        result.table.notes.push_back(msg("%1: the files hold no trace, so the figures are the profiler's own.")
                                         .with(jobRank.title(openCase.source())));
    }

    if (result.table.rows.empty())
        result.table.notes.push_back(msg("No framework operators are recorded here. Profile with ProfilerActivity.CPU, "
                                         "and open the trace or database."));
    return result;
}

} // namespace faultline::performance

#include "importers/kernel_profile/kernel_csv.h"

#include "core/base/text.h"
#include "importers/kernel_profile/container_blocks.h"

#include <set>

namespace faultline::importers {

namespace {

/// The profiler writes `NA` for what does not apply.
std::optional<double> kernelFigureIn(TextRows& rows, TextRows::Place place)
{
    constexpr double largest = 1e15;
    const std::optional<double> value =
        upperCase(rows.text(place).value_or("NA")) == "NA" ? std::nullopt : rows.real(place);
    return value >= 0 && value <= largest ? value : std::nullopt;
}

void readBasicsRow(TextRows& rows, performance::KernelProfile& profile)
{
    profile.name = rows.text(rows.column("opname")).value_or("");
    profile.type = kernelTypeNamed(rows.text(rows.column("optype")).value_or(""));
    profile.duration = kernelTimeOf(kernelFigureIn(rows, rows.column("taskdurationus")));
    profile.blocks = rows.id(rows.column("blockdim blocknum"));
    profile.device = rows.id(rows.column("deviceid"));
    profile.megahertz = rows.id(rows.column("currentfreq"));
    profile.ratedMegahertz = rows.id(rows.column("ratedfreq"));
}

/// The path whose bandwidth a column gives, and the column with its share of the peak.
std::pair<std::string, std::string> pathOfColumn(const std::string& key)
{
    static const std::map<std::string, std::pair<std::string, std::string>> paths = {
        {"aicmainmemreadbwgbs", {"L2>L1", "gmtol1bwusagerate gmtol1bwusagerateestimate"}},
        {"aicmainmemwritebwgbs", {"L0C>L2", "l0ctogmbwusagerate"}},
        {"aicl0awritebwgbs", {"L1>L0A", ""}},
        {"aicl0bwritebwgbs", {"L1>L0B", ""}},
        {"aicl0areadbwgbs", {"L0A>Cube", ""}},
        {"aicl0breadbwgbs", {"L0B>Cube", ""}},
        {"aicl0cwritebwcubegbs", {"Cube>L0C", ""}},
        {"aicl0creadbwcubegbs", {"L0C>Cube", ""}},
        {"aivgmtoubbwgbs", {"L2>UB", "gmtoubbwusagerate"}},
        {"aivubtogmbwgbs", {"UB>L2", "ubtogmbwusagerate"}},
        {"aivubreadbwvectorgbs", {"UB>Vector", ""}},
        {"aivubwritebwvectorgbs", {"Vector>UB", ""}}};
    const auto found = paths.find(key);
    return found == paths.end() ? std::pair<std::string, std::string>() : found->second;
}

/// Several files repeat the time of a core, and the ratio of a pipe.
class MetricRows {
public:
    explicit MetricRows(performance::KernelProfile& profile) : m_profile(profile)
    {
        for (const auto& [kind, counters] : profile.counters) {
            for (const performance::KernelCounter& counter : counters)
                m_seen.emplace(kind, counter.block, counter.core, counter.name);
        }
    }

    void read(TextRows& rows)
    {
        const std::optional<std::int64_t> block = rows.id(rows.column("blockid"));
        const std::string core = lowerCase(rows.text(rows.column("subblockid")).value_or(""));
        if (!block || !(core.empty() || core.starts_with("cube") || core.starts_with("vector"))) {
            rows.skip(msg("they name no block, or no cube or vector core"));
            return;
        }
        for (std::size_t column = 0; column < rows.header().size(); ++column) {
            const std::string key = columnKey(rows.header()[column]);
            if (const std::optional<double> value =
                    key.ends_with("blockid") ? std::nullopt : kernelFigureIn(rows, column))
                addFigure(rows, key,
                          {.block = *block,
                           .core = core,
                           .name = std::string(trimmed(rows.header()[column])),
                           .value = *value});
        }
    }

private:
    void add(const std::string& kind, performance::KernelCounter counter, std::string name, double scale = 1)
    {
        counter.name = std::move(name);
        counter.value *= scale;
        if (m_seen.emplace(kind, counter.block, counter.core, counter.name).second)
            m_profile.counters[kind].push_back(std::move(counter));
    }

    void addFigure(TextRows& rows, const std::string& key, performance::KernelCounter counter)
    {
        constexpr std::string_view ratio = "ratio";
        const std::string figure = key.starts_with("aic") || key.starts_with("aiv") ? key.substr(3) : "";
        const bool isOfOtherCore =
            key.starts_with(counter.core.starts_with("cube") ? "aiv" : "aic") && !counter.core.empty();
        if (isOfOtherCore)
            return;

        const std::string pipe =
            figure.ends_with(ratio) ? performance::pipeName(figure.substr(0, figure.size() - ratio.size())) : "";
        const auto [path, peakKeys] = pathOfColumn(key);
        if (figure == "timeus") {
            add(performance::counterKind::time, counter, "", 1000);
        } else if (figure == "totalhitrate") {
            add(performance::counterKind::cache, counter, "", 0.01);
        } else if (!pipe.empty()) {
            add(performance::counterKind::pipe, counter, pipe);
        } else if (!path.empty()) {
            if (const std::optional<double> percent = kernelFigureIn(rows, rows.column(peakKeys)))
                counter.shareOfPeak = *percent / 100;
            add(performance::counterKind::path, counter, path);
        } else {
            add(performance::counterKind::other, counter, counter.name);
        }
    }

    performance::KernelProfile& m_profile;
    std::set<std::tuple<std::string, std::int64_t, std::string, std::string>> m_seen;
};

void readHotSpotRow(TextRows& rows, performance::KernelProfile& profile)
{
    performance::KernelHotSpot spot{.cycles = kernelFigureIn(rows, rows.column("cycles")).value_or(0),
                                    .calls = kernelFigureIn(rows, rows.column("callcount")).value_or(0)};
    if (rows.column("code")) {
        placeHotSpot(spot, rows.text(rows.column("code")).value_or(""));
        profile.lines.push_back(std::move(spot));
        return;
    }
    spot.address = hexText(parseUnsigned(rows.text(rows.column("addr")).value_or("")).value_or(0));
    spot.pipe = rows.text(rows.column("pipe")).value_or("");
    spot.text = trimmed(std::string(rows.text(rows.column("instr")).value_or(""))
                            .append(" ")
                            .append(rows.text(rows.column("detail")).value_or("")));
    profile.instructions.push_back(std::move(spot));
}

} // namespace

bool isKernelProfileCsv(const FileHead& file)
{
    // A job's op_summary.csv has the columns of OpBasicInfo.csv too.
    const bool isOfJob = csvHeadHas(file, {"starttime"});
    return !isOfJob && (csvHeadHas(file, {"opname", "taskdurationus", "optype", "block"}) ||
                        csvHeadHas(file, {"blockid", "timeus", "totalcycles"}) ||
                        csvHeadHas(file, {"callcount", "cycles", "runningtimeus"}));
}

void readKernelProfileCsv(const InputPath& file, performance::KernelProfile& profile, Progress& progress,
                          ImportReport& report)
{
    const auto isHeader = [](const TextRows& rows) {
        return rows.header().size() > 1 && rows.column("opname blockid callcount");
    };
    std::optional<TextRows> rows = openCsv(file, isHeader, progress, report);
    if (!rows)
        throw Error(msg("it lacks the columns %1.").with("Op Name, block_id, call_count"));

    MetricRows metrics(profile);
    while (rows->next()) {
        if (rows->column("blockid"))
            metrics.read(*rows);
        else if (rows->column("opname"))
            readBasicsRow(*rows, profile);
        else
            readHotSpotRow(*rows, profile);
    }
    rows->reportSkipped(file.name, report);
}

void mergeHotSpots(std::vector<performance::KernelHotSpot>& spots)
{
    std::map<std::tuple<std::string, std::int64_t, std::string>, performance::KernelHotSpot> merged;
    for (const performance::KernelHotSpot& spot : spots) {
        const auto [entry, isNew] = merged.try_emplace({spot.file, spot.line, spot.address}, spot);
        entry->second.cycles += isNew ? 0 : spot.cycles;
        entry->second.calls += isNew ? 0 : spot.calls;
    }
    spots.clear();
    for (auto& [key, spot] : merged)
        spots.push_back(std::move(spot));
}

} // namespace faultline::importers

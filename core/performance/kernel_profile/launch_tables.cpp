#include "core/performance/kernel_profile/launch_tables.h"

#include "core/base/text.h"
#include "core/document/answering.h"
#include "core/performance/kernel_profile/kernel_figures.h"
#include "core/performance/kernel_profile/kernel_verdict.h"

#include <cmath>

namespace faultline::performance {

namespace {

using LaunchRows = std::vector<std::vector<Cell>>;

Cell wholeCell(double value)
{
    return std::int64_t{std::llround(value)};
}

Cell fileCell(const std::string& path, const document::ViewRequest& request)
{
    return cellUnlessEmpty(request.isForPeople ? Path(path).filename().string() : path);
}

/// Tables drop the blanks at the start of a cell, so people get a dot for each level of indentation.
Cell codeCell(std::string_view line, const document::ViewRequest& request)
{
    constexpr std::size_t blanksOfLevel = 4;
    std::string text;
    while (request.isForPeople && (line.starts_with('\t') || line.starts_with("    "))) {
        line.remove_prefix(line.starts_with('\t') ? 1 : blanksOfLevel);
        text += "· ";
    }
    return text.append(line);
}

Message howToGetLines()
{
    return msg(
        "For hot lines, build the kernel with -g, and profile it with --aic-metrics=Source or in the simulator.");
}

Message noSuchFigures()
{
    return msg("The profile has none of these figures.");
}

LaunchRows summaryRowsOf(const KernelProfile& profile, const document::ViewRequest& request)
{
    const KernelFigures figures = KernelFigures::of(profile);
    const document::Answer answer = judgeKernel(profile);
    const document::Answer::Finding* bottleneck = bottleneckOf(answer);
    const std::optional<MeanCounter>& pipe = figures.busiestPipe;
    return {{request.isForPeople ? profile.shortName() : cellUnlessEmpty(profile.name), cellOf(profile.duration),
             cellOf(profile.blocks), cellUnlessEmpty(profile.type), bottleneck ? Cell(bottleneck->id) : Cell(),
             pipe ? Cell(pipe->name) : Cell(), pipe ? Cell(pipe->value) : Cell(), cellOf(figures.imbalance),
             cellOf(figures.hitRate), cellUnlessEmpty(profile.chip), cellOf(profile.device),
             flagCell(profile.isSimulated), profile.folder}};
}

LaunchRows sourceRowsOf(const KernelProfile& profile, const document::ViewRequest& request)
{
    std::map<std::pair<std::string, std::int64_t>, double> cycles;
    for (const KernelHotSpot& line : profile.lines)
        cycles[{line.file, line.line}] = line.cycles;

    // A few lines above the one that is asked for.
    const std::int64_t firstLine = std::clamp<std::int64_t>(request.integer("line").value_or(0), 0, INT32_MAX) - 3;
    const std::optional<double> total = totalCyclesOf(profile);
    LaunchRows rows;
    for (const auto& [file, lines] : sourceLinesOf(profile)) {
        if (!file.ends_with(request.text("file")))
            continue;
        for (std::int64_t number = std::max<std::int64_t>(firstLine, 1); number <= std::ssize(lines); ++number) {
            const auto found = cycles.find({file, number});
            const bool isRun = found != cycles.end() && found->second > 0;
            rows.push_back({fileCell(file, request), number, isRun ? wholeCell(found->second) : Cell(),
                            isRun && total ? Cell(found->second / *total) : Cell(),
                            codeCell(lines[static_cast<std::size_t>(number - 1)], request)});
        }
    }
    return rows;
}

} // namespace

Table LaunchTable::operator()(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) const
{
    Table table{columns};
    table.columns.insert(table.columns.begin(), document::subjectColumn());
    const std::vector<const KernelProfile*> chosen =
        document::chosenAmong(kernelProfilesOf(openCase, progress), request);
    for (const KernelProfile* profile : chosen) {
        progress.throwIfCancelled();
        for (std::vector<Cell>& cells : rowsOf(*profile, request)) {
            cells.insert(cells.begin(), profile->id);
            table.rows.push_back({std::move(cells)});
        }
    }
    if (table.rows.empty() && !chosen.empty())
        table.notes.push_back(whenEmpty);
    return table;
}

LaunchTable launchSummaryTable()
{
    using enum ColumnType;
    return {.columns = {{"name", msg("Name")},
                        {"dur", msg("Duration"), Duration},
                        {"blocks", msg("Block count"), Count},
                        {"type", msg("Type")},
                        {"bottleneck", msg("Bottleneck")},
                        {"pipe", msg("Busiest pipe")},
                        {"busy", msg("Busy"), Share},
                        {"imbalance", msg("Imbalance"), Share,
                         msg("By how much the mean block is shorter than the longest.")},
                        {"l2_hit_rate", msg("L2 hit rate"), Share},
                        {"chip", msg("Chip")},
                        {"device", msg("Device"), Identifier},
                        {"is_simulated", msg("Simulated"), Flag},
                        {"path", msg("Path")}},
            .rowsOf = summaryRowsOf};
}

LaunchTable launchCoreTable()
{
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest&) {
        const double longest = KernelFigures::of(profile).longestBlock;
        LaunchRows rows;
        for (const KernelCounter& time : profile.countersOf(counterKind::time))
            rows.push_back(
                {time.block, time.core, wholeCell(time.value), longest > 0 ? Cell(time.value / longest) : Cell()});
        return rows;
    };
    return {.columns = {{"block", msg("Block"), ColumnType::Identifier},
                        {"core", msg("Core")},
                        {"dur", msg("Duration"), ColumnType::Duration},
                        {"share", msg("Of the longest"), ColumnType::Share}},
            .rowsOf = rowsOf,
            .whenEmpty = noSuchFigures()};
}

LaunchTable launchPipeTable()
{
    using enum ColumnType;
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest&) {
        LaunchRows rows;
        for (const MeanCounter& pipe : meansOverBlocks(profile.countersOf(counterKind::pipe)))
            rows.push_back({pipe.core, pipe.name, pipe.value, pipe.least, pipe.most});
        return rows;
    };
    return {.columns = {{"core", msg("Core")},
                        {"pipe", msg("Pipe")},
                        {"busy", msg("Busy"), Share, msg("Pipes run side by side, so their shares do not add up.")},
                        {"least", msg("Min"), Share},
                        {"most", msg("Max"), Share}},
            .rowsOf = rowsOf,
            .whenEmpty = noSuchFigures()};
}

LaunchTable launchPathTable()
{
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest&) {
        LaunchRows rows;
        for (const MeanCounter& path : meansOverBlocks(profile.countersOf(counterKind::path))) {
            const std::vector<std::string_view> ends = split(path.name, '>');
            rows.push_back({cellUnlessEmpty(path.core), std::string(ends.front()), std::string(ends.back()), path.value,
                            cellOf(path.shareOfPeak)});
        }
        return rows;
    };
    return {.columns = {{"core", msg("Core")},
                        {"source", msg("From")},
                        {"target", msg("To")},
                        {"gib_per_s", msg("GB/s"), ColumnType::Real,
                         msg("As in msprof op, a GB is 2^30 bytes here. It is the mean over the blocks.")},
                        {"share_of_peak", msg("Of the peak"), ColumnType::Share}},
            .rowsOf = rowsOf,
            .whenEmpty = noSuchFigures()};
}

LaunchTable launchRooflineTable()
{
    using enum ColumnType;
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest&) {
        std::vector<Roofline> roofs = profile.rooflines;
        std::ranges::stable_sort(roofs, std::greater(), &Roofline::shareOfRoof);
        LaunchRows rows;
        for (const Roofline& roof : roofs)
            rows.push_back({roof.chart, roof.path, roof.shareOfRoof(), roof.intensity, roof.teraflops,
                            roof.peakTeraflops, roof.terabytesPerSecond});
        return rows;
    };
    return {.columns = {{"chart", msg("Chart")},
                        {"path", msg("Memory path")},
                        {"share_of_roof", msg("Of the roof"), Share},
                        {"intensity", msg("Operations per byte"), Real},
                        {"tflops", msg("TFLOPS"), Real},
                        {"peak_tflops", msg("Peak TFLOPS"), Real},
                        {"peak_tb_per_s", msg("Peak TB/s"), Real}},
            .rowsOf = rowsOf,
            .whenEmpty = msg("For a roofline, profile with --aic-metrics=Roofline.")};
}

LaunchTable launchLineTable()
{
    using enum ColumnType;
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest& request) {
        auto sources = sourceLinesOf(profile);
        const std::optional<double> total = totalCyclesOf(profile);
        LaunchRows rows;
        for (const KernelHotSpot& line : hotLinesOf(profile)) {
            const std::vector<std::string_view>& source = sources[line.file];
            const Cell text = line.line <= std::ssize(source)
                                  ? Cell(std::string(trimmed(source[static_cast<std::size_t>(line.line - 1)])))
                                  : Cell();
            rows.push_back({fileCell(line.file, request), line.line, wholeCell(line.cycles),
                            total ? Cell(line.cycles / *total) : Cell(), wholeCell(line.calls), text});
        }
        return rows;
    };
    return {.columns = {{"file", msg("File")},
                        {"line", msg("Line"), Identifier},
                        {"cycles", msg("Cycles"), Count},
                        {"share", msg("Share"), Share, msg("A line includes the functions that it calls.")},
                        {"calls", msg("Calls"), Count},
                        {"text", msg("Source code")}},
            .rowsOf = rowsOf,
            .whenEmpty = howToGetLines()};
}

LaunchTable launchSourceTable()
{
    using enum ColumnType;
    return {.columns = {{"file", msg("File")},
                        {"line", msg("Line"), Identifier},
                        {"cycles", msg("Cycles"), Count},
                        {"share", msg("Share"), Share},
                        {"text", msg("Source code")}},
            .rowsOf = sourceRowsOf,
            .whenEmpty = howToGetLines()};
}

LaunchTable launchInstructionTable()
{
    using enum ColumnType;
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest& request) {
        std::vector<KernelHotSpot> instructions = profile.instructions;
        std::ranges::stable_sort(instructions, std::greater(), &KernelHotSpot::cycles);
        LaunchRows rows;
        for (const KernelHotSpot& spot : instructions)
            rows.push_back({spot.address, cellUnlessEmpty(spot.pipe), wholeCell(spot.cycles), wholeCell(spot.calls),
                            fileCell(spot.file, request), spot.line > 0 ? Cell(spot.line) : Cell(), spot.text});
        return rows;
    };
    return {.columns = {{"address", msg("Address")},
                        {"pipe", msg("Pipe")},
                        {"cycles", msg("Cycles"), Count},
                        {"calls", msg("Calls"), Count},
                        {"file", msg("File")},
                        {"line", msg("Line"), Identifier},
                        {"text", msg("Instruction")}},
            .rowsOf = rowsOf,
            .whenEmpty = howToGetLines()};
}

LaunchTable launchCounterTable()
{
    using enum ColumnType;
    const auto rowsOf = [](const KernelProfile& profile, const document::ViewRequest&) {
        LaunchRows rows;
        for (const MeanCounter& counter : meansOverBlocks(profile.countersOf(counterKind::other)))
            rows.push_back({cellUnlessEmpty(counter.core), counter.name, counter.value, counter.least, counter.most});
        return rows;
    };
    return {.columns = {{"core", msg("Core")},
                        {"name", msg("Name")},
                        {"mean", msg("Mean"), Real},
                        {"least", msg("Min"), Real},
                        {"most", msg("Max"), Real}},
            .rowsOf = rowsOf,
            .whenEmpty = noSuchFigures()};
}

} // namespace faultline::performance

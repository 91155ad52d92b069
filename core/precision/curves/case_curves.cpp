#include "core/precision/curves/case_curves.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/case/file/datasets.h"
#include "core/precision/curves/log_curves.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

namespace faultline::precision {

namespace {

struct LogResult {
    TrainingRun run;
    std::vector<LogAlarm> alarms;
};

LogResult readStoredLog(const Case& source, CaptureId owner, const BundleFile& file, const Progress& progress)
{
    LogResult result;
    LogCurveReader reader;
    std::int64_t line = 1;
    for (const TextPiece& piece : file.pieces) {
        progress.throwIfCancelled();
        const std::string text = source.logText(owner, piece);
        findAlarms(text, file.name, line, result.alarms);
        if (file.role != FileRole::DeviceLog)
            reader.addLines(text, line);
        line += piece.lineCount - (piece.endsInsideLine ? 1 : 0);
    }
    result.run = reader.finish();
    result.run.file = file.name;
    return result;
}

void addCurvesOfLogs(const Case& source, CaseCurves& curves, const Progress& progress)
{
    for (Bundle& bundle : source.bundles()) {
        // CANN's own logs are most of a bundle, and hold no curves.
        std::erase_if(bundle.files, [](const BundleFile& file) {
            return file.pieces.empty() || !file.isSearched || contains(file.name, "/plog-");
        });
        std::vector<LogResult> results(bundle.files.size());
        forEachInParallel(results.size(), availableThreads(), [&](std::size_t log) {
            results[log] = readStoredLog(source, bundle.source, bundle.files[log], progress);
        });
        for (LogResult& result : results) {
            curves.runs.push_back(std::move(result.run));
            std::ranges::move(result.alarms, std::back_inserter(curves.alarms));
        }
    }
}

void addStoredCurves(const Case& source, CaseCurves& curves, const Progress& progress)
{
    const DatasetSchema schema = curvePointSchema();
    std::map<std::string, RunBuilder> builders;
    forEachDatasetRow(source, schema.kind, schema.columns, [&](CaptureId, const std::vector<Cell>& cells) {
        progress.throwIfCancelled();
        const auto* step = std::get_if<std::int64_t>(&cells[2]);
        const auto* value = std::get_if<double>(&cells[3]);
        if (step)
            builders[exactText(cells[0])].add(exactText(cells[1]),
                                              {.step = *step, .value = value ? *value : std::nan("")});
    });
    for (auto& [file, builder] : builders) {
        builder.run.file = file;
        curves.runs.push_back(std::move(builder.run));
    }
}

/// In a pipeline, the stages before the last print a loss of 0.
bool saysNothing(const TrainingRun& run)
{
    const std::vector<CurvePoint>& losses = run.of(seriesName::loss).points;
    return run.series.empty() ||
           (losses.size() > 2 && run.file.ends_with(".log") && contains(run.file, "worker_") &&
            std::ranges::all_of(losses, [](const CurvePoint& point) { return point.value == 0; }));
}

/// The logs of a job's ranks repeat each other.
void dropRepeatedRuns(std::vector<TrainingRun>& runs)
{
    std::set<std::pair<std::size_t, std::uint64_t>> seen;
    std::erase_if(runs, [&seen](const TrainingRun& run) {
        const std::vector<CurvePoint>& losses = run.of(seriesName::loss).points;
        std::uint64_t hash = 0;
        for (const CurvePoint& point : losses)
            hash =
                std::rotl(hash, 7) ^ std::bit_cast<std::uint64_t>(point.value) ^ static_cast<std::uint64_t>(point.step);
        return !losses.empty() && !seen.emplace(losses.size(), hash).second;
    });
}

void nameRuns(std::vector<TrainingRun>& runs)
{
    std::size_t common = runs.empty() ? 0 : runs.front().file.rfind('/') + 1;
    for (const TrainingRun& run : runs) {
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(run.file, runs.front().file).in1 - run.file.begin());
        common = std::min(common, same == 0 ? 0 : run.file.rfind('/', same - 1) + 1);
    }
    for (TrainingRun& run : runs)
        run.name = run.file.substr(common);
}

CaseCurves readCurves(const Case& source, Progress& progress)
{
    progress.setActivity(msg("Reading the curves"));
    CaseCurves curves;
    addCurvesOfLogs(source, curves, progress);
    addStoredCurves(source, curves, progress);
    std::erase_if(curves.runs, saysNothing);
    std::ranges::stable_sort(curves.runs, std::greater(), [](const TrainingRun& run) {
        return std::pair(run.of(seriesName::loss).points.size(), run.series.size());
    });
    dropRepeatedRuns(curves.runs);
    nameRuns(curves.runs);
    return curves;
}

} // namespace

DatasetSchema curvePointSchema()
{
    return {.kind = "curve_point",
            .columns = {{"run", msg("Name of the run")},
                        {"key", msg("Series")},
                        {"step", msg("Step"), ColumnType::Identifier},
                        {"value", msg("Value"), ColumnType::Real}}};
}

const CaseCurves& curvesOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<CaseCurves>(progress, [&] { return readCurves(openCase.source(), progress); });
}

bool mayHaveCurves(const Case& source)
{
    const auto hasText = [](const StoredSource& stored) {
        return stored.kind == sourceKind::logs || stored.kind == sourceKind::text;
    };
    return std::ranges::any_of(source.sources(), hasText) || !source.datasets(curvePointSchema().kind).empty();
}

} // namespace faultline::precision

#include "core/base/files/compressed_file.h"
#include "core/base/text.h"
#include "core/precision/curves/case_curves.h"
#include "core/precision/curves/metric_records.h"
#include "core/precision/model/python_json.h"
#include "importers/format/format.h"
#include "importers/training/event_file.h"

#include <simdjson.h>

#include <map>

namespace faultline::importers {
namespace {

// The curves in logs need no format: they are read from the text that the case keeps.

bool isTrainerState(std::string_view start)
{
    return trimmed(start).starts_with('{') && contains(start, "\"log_history\"") && contains(start, "\"global_step\"");
}

/// Lines of JSON, of which the first is a record with its step.
bool isMetricLines(const FileHead& file)
{
    const std::string_view first = std::string_view(file.text).substr(0, file.text.find('\n'));
    if (!first.starts_with("{\"") || !contains(file.name, ".json"))
        return false;
    const std::optional<precision::MetricRecord> record = precision::metricRecordIn(first);
    return record && record->step;
}

void addRecordPoints(std::string_view text, const std::string& run, DatasetBuilder& points)
{
    const std::optional<precision::MetricRecord> record = precision::metricRecordIn(text);
    if (!record || !record->step)
        return;
    for (const auto& [key, value] : record->values)
        points.add({run, key, *record->step, value});
}

std::optional<Message> readTrainerState(const InputPath& file, const std::string& run, const Progress& progress,
                                        DatasetBuilder& points)
{
    const precision::PythonJson json = precision::readPythonJson(file.path, progress);
    simdjson::dom::parser parser;
    simdjson::dom::array history;
    if (parser.parse(json.text)["log_history"].get(history) != simdjson::SUCCESS)
        throw Error(msg("not a valid trainer_state.json: it is no JSON with a list named log_history."));
    for (const simdjson::dom::element record : history)
        addRecordPoints(simdjson::minify(record), run, points);
    return json.isCut ? std::optional(msg("it is cut short. What came before was read.")) : std::nullopt;
}

std::optional<Message> readCurveFile(const InputPath& input, const std::string& run, Progress& progress,
                                     DatasetBuilder& points)
{
    constexpr std::size_t pieceSize = 64 << 10;
    InputFile opened = InputFile::open(input.path, input.name);
    InputFile bytes = opened.counted(progress);
    if (isEventFile(bytes.peek(fileHeadSize))) {
        // MindFormers gives the same tag in milliseconds, which only its other tags tell.
        bool isOfMindFormers = false;
        return readEventFile(bytes, [&](std::string_view tag, std::int64_t step, double value) {
            isOfMindFormers = isOfMindFormers || tag == "loss";
            points.add(
                {run, std::string(tag == "iteration-time" && isOfMindFormers ? "per_step_time" : tag), step, value});
        });
    }

    InputFile text = bytes.asText();
    if (isTrainerState(text.peek(fileHeadSize)))
        return readTrainerState(input, run, progress, points);
    for (std::string_view lines = text.readLines(pieceSize); !lines.empty(); lines = text.readLines(pieceSize))
        forEachLine(lines, [&](std::string_view line) { addRecordPoints(line, run, points); });
    return std::nullopt;
}

/// The event files of a folder are one run. So are the states of all checkpoints, of which the last holds the others.
std::string runOfCurveFile(const InputPath& file)
{
    const Path path(file.name);
    if (contains(path.filename().string(), "tfevents"))
        return path.parent_path().string();
    const bool isOfCheckpoint = path.parent_path().filename().string().starts_with("checkpoint-");
    return isOfCheckpoint ? (path.parent_path().parent_path() / path.filename()).string() : file.name;
}

std::vector<PlannedSource> groupCurveFiles(const std::vector<FoundFile>& files)
{
    std::map<std::string, std::map<std::string, InputPath>> runs;
    for (const FoundFile& file : files)
        runs[runOfCurveFile(file)][file.name] = file;

    std::vector<PlannedSource> sources;
    for (const auto& [name, ofRun] : runs) {
        std::vector<InputPath> inputs;
        for (const auto& [fileName, file] : ofRun)
            inputs.push_back(file);
        std::error_code error;
        if (!contains(inputs.front().name, "tfevents"))
            inputs = {std::ranges::max(
                inputs, {}, [&error](const InputPath& file) { return std::filesystem::file_size(file.path, error); })};

        const auto read = [inputs, run = name](const ReadContext& context, ImportedSource& result) {
            DatasetBuilder points(precision::curvePointSchema());
            for (const InputPath& input : inputs) {
                if (const std::optional<Message> loss = readCurveFile(input, run, context.progress, points))
                    result.source.report.push_back({Severity::Warning, input.name, *loss});
            }
            result.datasets.push_back(points.encoded());
        };
        sources.push_back({.path = inputs.size() == 1 ? inputs.front().name : name, .files = inputs, .read = read});
    }
    return sources;
}

} // namespace

/// TensorBoard's event files, the HF Trainer's state, and metrics as lines of JSON.
Format curveFormat()
{
    return {.id = "curves",
            .version = 1,
            .recognises =
                [](const FileHead& file) {
                    return isEventFile(file.bytes) || isTrainerState(file.text) || isMetricLines(file);
                },
            .group = groupCurveFiles};
}

} // namespace faultline::importers

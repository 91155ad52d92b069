#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/precision/curves/training_run.h"
#include "core/precision/dumps/gradient_norms.h"
#include "core/precision/dumps/stored_dumps.h"
#include "importers/format/format.h"
#include "importers/input/csv_file.h"

namespace faultline::importers {
namespace {

void readDumpFile(const InputPath& file, const ReadContext& context, ImportedSource& result)
{
    const precision::LayerDump dump = precision::readLayerDump(file.path, context.progress);
    if (dump.isCut)
        result.source.report.push_back(
            {Severity::Warning, file.name, msg("it is cut short. What came before was read.")});
    if (dump.calls.empty())
        result.source.report.push_back(
            {Severity::Warning, file.name,
             msg("the dump is empty. msprobe records nothing inside a graph, so dump in eager mode.")});
    result.datasets.push_back(precision::datasetOfDump(dump, file.name));
}

bool isCompanionOfDump(const Path& file)
{
    std::error_code error;
    return (file.filename() == "stack.json" || file.filename() == "construct.json") &&
           std::filesystem::exists(file.parent_path() / "dump.json", error);
}

const RE2& monitorFileName()
{
    static const RE2 pattern(
        R"((?i)(?:-rank(\d{1,9})-[^/]*)?/(grad_(?:un)?reduced|actv(?:_grad)?|exp_avg(?:_sq)?|param_[a-z]+)_\d+-\d+[^/]*\.csv$)",
        RE2::Latin1);
    return pattern;
}

/// The monitor writes `nan` and `inf` as words.
Cell figureInRow(TextRows& rows, TextRows::Place column)
{
    const std::string word = lowerCase(rows.text(column).value_or(""));
    return cellOf(contains(word, "nan") || contains(word, "inf") ? precision::parseMetric(word) : rows.real(column));
}

void readMonitorFile(const InputPath& file, const ReadContext& context, ImportedSource& result)
{
    const auto isHeader = [](const TextRows& rows) {
        return rows.column("name modulename paramname") && rows.column("step");
    };
    std::optional<TextRows> rows = openCsv(file, isHeader, context.progress, result.source.report);
    if (!rows)
        throw Error(msg("not a table of msprobe's monitor: it lacks the columns name and step."));

    std::string rank;
    std::string kind;
    RE2::PartialMatch(file.name, monitorFileName(), &rank, &kind);
    const TextRows::Place name = rows->column("name modulename paramname");
    const TextRows::Place step = rows->column("step");
    const std::array figures = {rows->column("norm"), rows->column("min"), rows->column("max"), rows->column("nans")};
    DatasetBuilder statistics(precision::layerStatisticSchema());
    while (rows->next()) {
        if (!rows->id(step) || !rows->text(name)) {
            rows->skip(msg("no name or no step"));
            continue;
        }
        std::vector<Cell> cells = {lowerCase(kind), cellOf(parseInteger(rank)),
                                   std::string(rows->text(name).value_or("")), cellOf(rows->id(step))};
        for (const TextRows::Place column : figures)
            cells.push_back(figureInRow(*rows, column));
        statistics.add(std::move(cells));
    }
    rows->reportSkipped(file.name, result.source.report);
    result.datasets.push_back(statistics.encoded());
}

} // namespace

/// The case keeps the statistics. Payloads stay where they are.
Format layerDumpFormat()
{
    return {.id = "dump",
            .version = 1,
            .recognises =
                [](const FileHead& file) {
                    return file.name.ends_with(".json") && contains(file.text, "\"dump_data_dir\"") &&
                           contains(file.text, "\"data\"");
                },
            .readFile = readDumpFile,
            .isCompanion = isCompanionOfDump,
            .isWorkingFolder = [](const Path& folder) { return folder.filename() == "dump_tensor_data"; }};
}

Format monitorFormat()
{
    return {.id = "monitor",
            .version = 1,
            .recognises = [](const FileHead& file) { return RE2::PartialMatch(file.name, monitorFileName()); },
            .readFile = readMonitorFile};
}

} // namespace faultline::importers

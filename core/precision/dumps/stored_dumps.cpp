#include "core/precision/dumps/stored_dumps.h"

#include "core/case/file/datasets.h"

#include <cmath>

namespace faultline::precision {

namespace {

DatasetSchema dumpTensorSchema()
{
    using enum ColumnType;
    return {.kind = "dump_tensor",
            .columns = {{"dump", msg("File")},
                        {"step", msg("Step"), Identifier},
                        {"rank", msg("Rank"), Identifier},
                        {"entry", msg("Call")},
                        {"parent", msg("Module")},
                        {"source_line", msg("Python line")},
                        {"place", msg("Tensor")},
                        {"is_output", msg("Output"), Flag},
                        {"dtype", msg("Type")},
                        {"shape", msg("Shape")},
                        {"max", msg("Max"), Real},
                        {"min", msg("Min"), Real},
                        {"mean", msg("Mean"), Real},
                        {"norm", msg("Norm"), Real}}};
}

template<typename Number>
std::optional<Number> numberInCell(const Cell& cell)
{
    const auto* number = std::get_if<Number>(&cell);
    return number ? std::optional(*number) : std::nullopt;
}

DumpValue valueInRow(const std::vector<Cell>& cells)
{
    DumpValue value{.place = exactText(cells[6]),
                    .dtype = exactText(cells[8]),
                    .shape = exactText(cells[9]),
                    .max = numberInCell<double>(cells[10]),
                    .min = numberInCell<double>(cells[11])};
    if (numberInCell<std::int64_t>(cells[7]) == 1)
        value.role = DumpValue::Role::Output;
    else if (value.place.starts_with("parameters"))
        value.role = DumpValue::Role::Parameter;
    return value;
}

} // namespace

EncodedDataset datasetOfDump(const LayerDump& dump, const std::string& name)
{
    DatasetBuilder rows(dumpTensorSchema());
    for (const DumpedCall& call : dump.calls) {
        for (const DumpValue& value : call.values) {
            if (value.isTensor())
                rows.add({name, cellOf(dump.step), cellOf(dump.rank), call.name, cellUnlessEmpty(call.parent),
                          cellUnlessEmpty(call.sourceLine), value.place,
                          flagCell(value.role == DumpValue::Role::Output), value.dtype, value.shape, cellOf(value.max),
                          cellOf(value.min), cellOf(value.mean), cellOf(value.norm)});
        }
    }
    return rows.encoded();
}

void forEachStoredDump(const Case& source, const Progress& progress, const std::function<void(const LayerDump&)>& visit)
{
    const DatasetSchema schema = dumpTensorSchema();
    LayerDump dump;
    CaptureId owner = 0;
    forEachDatasetRow(source, schema.kind, schema.columns, [&](CaptureId ofRow, const std::vector<Cell>& cells) {
        progress.throwIfCancelled();
        if (std::exchange(owner, ofRow) != ofRow && !dump.calls.empty())
            visit(std::exchange(dump, {}));
        if (dump.calls.empty())
            dump = {.folder = exactText(cells[0]),
                    .step = numberInCell<std::int64_t>(cells[1]),
                    .rank = numberInCell<std::int64_t>(cells[2])};
        if (const std::string name = exactText(cells[3]); dump.calls.empty() || dump.calls.back().name != name)
            dump.calls.push_back({.name = name, .parent = exactText(cells[4]), .sourceLine = exactText(cells[5])});
        dump.calls.back().values.push_back(valueInRow(cells));
    });
    if (!dump.calls.empty())
        visit(dump);
}

bool hasStoredDumps(const Case& source)
{
    return !source.datasets(dumpTensorSchema().kind).empty();
}

} // namespace faultline::precision

#include "core/case/query/case_summary.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace faultline::inline cases {
namespace {

Cell devicesOf(const Capture& capture)
{
    std::set<std::int64_t> devices;
    for (const Track& track : capture.tracks) {
        if (track.device)
            devices.insert(*track.device);
    }
    return devices.empty() ? Cell() : Cell(fmt::to_string(fmt::join(devices, ",")));
}

Cell propertyOf(const Capture& capture, const std::string& key)
{
    const auto found = capture.properties.find(key);
    return found == capture.properties.end() ? Cell() : Cell(found->second);
}

ImportReport errorsFirst(ImportReport report)
{
    std::ranges::stable_sort(report, std::greater(), &ImportNote::severity);
    return report;
}

} // namespace

Table sourceTable(const Case& source)
{
    Table table{{{"id", msg("Id"), ColumnType::Identifier}, {"kind", msg("Kind")}, {"path", msg("Path")}}};
    for (const StoredSource& stored : source.sources()) {
        if (stored.kind != sourceKind::skipped)
            table.rows.push_back({{std::int64_t{stored.id}, translatable(stored.kind), stored.path}});
    }
    return table;
}

Table captureTable(const Case& source)
{
    Table table{{{"rank", msg("Rank"), ColumnType::Identifier},
                 {"capture", msg("Capture"), ColumnType::Identifier},
                 {"label", msg("Label")},
                 {"host", msg("Host")},
                 {"devices", msg("Devices")},
                 {"chip", msg("Chip")},
                 {"level", msg("Level")},
                 {"schema", msg("Schema")},
                 {"steps", msg("Steps"), ColumnType::Count},
                 {"slices", msg("Slices"), ColumnType::Count},
                 {"ts", msg("Start"), ColumnType::Timestamp},
                 {"dur", msg("Duration"), ColumnType::Duration}}};
    for (const Capture& capture : source.captures()) {
        table.rows.push_back(
            {{cellOf(capture.rank), std::int64_t{capture.id}, capture.label, cellOf(capture.host), devicesOf(capture),
              cellOf(capture.chip), propertyOf(capture, "profiler_level"), propertyOf(capture, "schema_version"),
              countCell(capture.steps.size()), capture.sliceCount, capture.time ? Cell(capture.time->begin) : Cell(),
              capture.time ? Cell(capture.time->length()) : Cell()}});
    }
    return table;
}

Table storedFileTable(const Case& source)
{
    Table table{{{"stored", msg("Stored")}, {"lines", msg("Lines"), ColumnType::Count}, {"file", msg("File")}}};
    for (const Bundle& bundle : source.bundles()) {
        for (const BundleFile& file : bundle.files) {
            if (file.pieces.empty())
                table.rows.push_back({{msg("facts"), Cell(), file.name}});
            else
                table.rows.push_back({{msg("text"), file.lineCount(), file.name}});
        }
    }
    return table;
}

Table importReportTable(const Case& source)
{
    Table table{{{"severity", msg("Severity")}, {"message", msg("Message")}, {"file", msg("File")}}};
    for (const ImportNote& note : errorsFirst(source.importReport()))
        table.rows.push_back(
            {{translatable(severityName(note.severity)), note.text, note.file.empty() ? Cell() : Cell(note.file)}});
    return table;
}

std::vector<Message> importWarnings(const Case& source)
{
    std::vector<Message> warnings;
    for (const ImportNote& note : errorsFirst(source.importReport())) {
        if (note.severity != Severity::Note)
            warnings.push_back(note.withFile());
    }
    return warnings;
}

std::vector<std::int64_t> ranksOf(const Case& source)
{
    std::set<std::int64_t> ranks;
    for (const Capture& capture : source.captures()) {
        if (capture.rank)
            ranks.insert(*capture.rank);
    }
    return {ranks.begin(), ranks.end()};
}

bool hasDistinctRanks(const Case& source)
{
    return ranksOf(source).size() == source.captures().size();
}

Message describeCaptures(const Case& source)
{
    const std::optional<TimeRange> time = source.time();
    if (!time)
        return msg("No profile");
    return msg("%1, %2 slices over %3")
        .with(counted(source.captures().size(), msg("%1 capture"), msg("%1 captures")),
              formatCount(source.sliceCount()), formatDuration(time->length()));
}

} // namespace faultline::inline cases

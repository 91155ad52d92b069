#include "core/case/file/migration.h"

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/case/file/case_rows.h"
#include "core/case/file/case_tables.h"
#include "core/case/file/format1_views.h"
#include "core/case/file/json_records.h"
#include "core/case/file/vendor_results.h"
#include "core/case/logs/text_kinds.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <set>

namespace faultline::inline cases {

// What differs in format 1:
//
// - `source.kind` is a number.
// - The table `step` has a row for each step.
// - The table `bundle` has one JSON document for all logs of a source: their files, faults and clues.
// - The profiler's result tables are blocks of rows, without a schema.
// - Notes hold translated text and the positions of widgets.

namespace {

constexpr std::array kindsByNumber = {"profile", "logs", "text", "skipped", "summary"};

/// A block of results has the number `table * blocksPerResultTable + place`.
constexpr int partOfResults = 8;
constexpr std::int64_t blocksPerResultTable = 1 << 20;

/// Each table's name and then the keys of its cells, in stored order.
constexpr std::array resultLayouts = {
    "vendor_step rank device step stage_ranks computing_ns communication_ns not_overlapped_ns overlapped_ns free_ns "
    "stage_ns bubble_ns preparing_ns",
    "vendor_collective rank step group_name name ts dur transit_ns wait_ns synchronization_ns idle_ns",
    "vendor_bandwidth rank step group_name name transport bytes transit_ns gb_per_s large_packet_ratio",
    "vendor_link rank step group_name name src_rank dst_rank transport bytes transit_ns gb_per_s op_name",
    "vendor_group rank type ranks group_name",
    "vendor_kernel_type rank device type core count total_ns min_ns max_ns",
    "vendor_api rank level name count total_ns min_ns max_ns",
    "vendor_operator rank name input_shapes host_self_ns host_total_ns device_self_ns device_total_ns",
    "vendor_l2_cache rank stream task name hit_rate victim_rate",
    "vendor_static_memory rank device name model graph first_node last_node bytes",
};

/// A source of format 1, in today's terms.
struct OldSource {
    std::int64_t id = 0;
    Source source;
    std::vector<Step> steps;
    std::optional<Bundle> bundle;
    std::vector<EncodedDataset> datasets;
};

std::vector<Step> readOldSteps(const Database& caseFile, std::int64_t source)
{
    std::vector<Step> steps;
    Statement row = caseFile.prepare("SELECT number, start_ns, end_ns FROM main.step WHERE capture = ?");
    for (row.with(source); row.next();)
        steps.push_back({row.integer(0), {row.integer(1), row.integer(2)}});
    return steps;
}

DatasetSchema schemaOfOldTable(std::int64_t table)
{
    checkStored(table >= 0 && table < std::ssize(resultLayouts));
    const std::vector<std::string_view> words = split(resultLayouts.at(static_cast<std::size_t>(table)), ' ');
    const ResultSchema& known = *std::ranges::find(resultSchemas(), words.front(), &ResultSchema::name);

    DatasetSchema schema{.kind = known.name};
    for (const std::string_view key : std::span(words).subspan(1))
        schema.columns.push_back(*std::ranges::find(known.columns, key, &Column::key));
    return schema;
}

/// Each cell is a tag, and its value unless it is unknown.
std::vector<Cell> cellsOfOldRow(std::string_view bytes)
{
    enum Tag : std::uint8_t { Unknown, Integer, Real, Text };

    ByteReader in(bytes);
    std::vector<Cell> cells;
    while (!in.atEnd()) {
        const std::uint64_t tag = in.number();
        Cell& cell = cells.emplace_back();
        if (tag == Integer)
            cell = in.signedNumber();
        else if (tag == Real)
            cell = in.real();
        else if (tag == Text)
            cell = std::string(in.text());
    }
    return cells;
}

std::vector<EncodedDataset> readOldResults(const Database& caseFile, std::int64_t source)
{
    std::map<std::int64_t, DatasetBuilder> tables;
    Statement block =
        caseFile.prepare("SELECT number, frame FROM main.block WHERE source = ? AND part = ? ORDER BY number");
    block.with(source, partOfResults);
    while (block.next()) {
        const std::int64_t number = block.integer(0) / blocksPerResultTable;
        DatasetBuilder& table = tables.try_emplace(number, schemaOfOldTable(number)).first->second;
        const TextBlock rows = TextBlock::decode(decompress(block.bytes(1)));
        for (std::size_t row = 0; row < rows.count(); ++row)
            table.add(cellsOfOldRow(rows.at(row)));
    }

    std::vector<EncodedDataset> datasets;
    for (const auto& [number, table] : tables)
        datasets.push_back(table.encoded());
    return datasets;
}

int latestYearIn(const nlohmann::json& facts)
{
    std::int64_t latest = 0;
    for (const char* list : {"faults", "clues"}) {
        for (const nlohmann::json& entry : facts.at(list)) {
            const nlohmann::json time = entry.value("time", nlohmann::json());
            if (time.is_string())
                latest = std::max(latest, parseInteger(time.get<std::string>().substr(0, 4)).value_or(0));
        }
    }
    return static_cast<int>(latest);
}

/// The text of the logs is all there, so their faults and clues are found again on reading.
std::optional<Bundle> readOldBundle(const Database& caseFile, std::int64_t source)
{
    Statement row = caseFile.prepare("SELECT facts FROM main.bundle WHERE id = ?");
    if (!row.with(source).next())
        return std::nullopt;

    const nlohmann::json facts = parseStoredJson(decompress(row.bytes(0)));
    const int year = latestYearIn(facts);

    Bundle bundle;
    std::set<std::string> unsearched;
    for (const nlohmann::json& stored : facts.at("files")) {
        auto file = fromJson<BundleFile>(stored.dump());
        file.name = stored.at("name");
        file.year = year;
        file.isSearched = textKindOf(file.name) != TextKind::NoLog; // Source code and settings were stored too.
        if (!file.isSearched)
            unsearched.insert(file.name);
        bundle.files.push_back(std::move(file));
    }

    for (Fault& fault : fromJson<std::vector<Fault>>(facts.at("faults").dump())) {
        const bool isUnsearched = !fault.clues.empty() && unsearched.contains(fault.clues.front().line.file);
        if (fault.hasEvidenceFromFiles() || isUnsearched)
            bundle.faultsWithFiles.push_back(std::move(fault));
    }
    return bundle;
}

/// Damage in a part of a source costs only that part.
void readOrReportDamage(Source& source, const std::function<void()>& read)
{
    try {
        read();
    } catch (const AccessError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& damage) {
        source.report.push_back(
            {Severity::Error, source.path,
             msg("a part of it is damaged in the case (%1). Import it again.").with(damage.what())});
    }
}

std::vector<OldSource> readOldSources(const Database& caseFile)
{
    std::vector<OldSource> sources;
    Statement row =
        caseFile.prepare("SELECT id, kind, path, origin, fingerprint, synthetic, report FROM main.source ORDER BY id");
    while (row.next()) {
        checkStored(row.integer(1) >= 0 && row.integer(1) < std::ssize(kindsByNumber));
        OldSource& old = sources.emplace_back();
        old.id = row.integer(0);
        old.source = {.kind = kindsByNumber.at(static_cast<std::size_t>(row.integer(1))),
                      .path = row.text(2),
                      .origin = row.text(3),
                      .fingerprint = row.text(4),
                      .isSynthetic = row.integer(5) != 0,
                      .report = fromJson<ImportReport>(row.bytes(6))};
        old.steps = readOldSteps(caseFile, old.id);
        readOrReportDamage(old.source, [&] { old.bundle = readOldBundle(caseFile, old.id); });
        readOrReportDamage(old.source, [&] { old.datasets = readOldResults(caseFile, old.id); });
    }
    return sources;
}

/// `database` is `main` or `temp`.
void writeSources(Database& caseFile, std::string_view database, const std::vector<OldSource>& sources)
{
    for (const char* table : {"source", "step_list", "dataset", "dataset_block", "bundle_file", "fault_evidence"})
        caseFile.execute(createTableSql(table, database));

    for (const OldSource& old : sources) {
        insertSource(caseFile, old.source, old.id);
        if (!old.steps.empty())
            insertSteps(caseFile, old.id, old.steps);
        if (old.bundle)
            insertBundle(caseFile, old.id, *old.bundle, {});
        for (const EncodedDataset& dataset : old.datasets)
            insertDataset(caseFile, old.id, dataset);
    }
}

void migrateNotes(Database& caseFile)
{
    std::map<std::int64_t, std::string> contents;
    Statement row = caseFile.prepare("SELECT id, content FROM note WHERE content NOT NULL");
    while (row.next())
        contents[row.integer(0)] = migrateNoteContent(row.bytes(1));

    Statement update = caseFile.prepare("UPDATE note SET content = ? WHERE id = ?");
    for (const auto& [id, content] : contents)
        update.with(content, id).run();
}

void migrateSettings(Database& caseFile)
{
    std::map<std::string, std::string> settings;
    Statement row = caseFile.prepare("SELECT key, value FROM setting WHERE value NOT NULL");
    while (row.next())
        settings[row.text(0)] = migratedSetting(row.text(0), row.text(1));

    for (const auto& [key, value] : settings)
        caseFile.prepare("UPDATE setting SET value = ? WHERE key = ?").with(value, key).run();
}

void upgradeFile(Database& caseFile)
{
    // Otherwise the blocks would go with the old table of sources. It cannot be changed inside a transaction.
    caseFile.execute("PRAGMA foreign_keys = OFF");
    Transaction transaction(caseFile, Transaction::Mode::Write);

    if (!hasCurrentFormat(caseFile)) { // Another process may have been quicker.
        const std::vector<OldSource> sources = readOldSources(caseFile);
        const std::int64_t lastId =
            caseFile.scalar("SELECT seq FROM sqlite_sequence WHERE name = 'source'").value_or(0);

        caseFile.execute(fmt::format(
            "DROP TABLE bundle; DROP TABLE step; DROP TABLE source; DELETE FROM block WHERE part = {}", partOfResults));
        writeSources(caseFile, "main", sources);
        caseFile.execute(fmt::format(
            "DELETE FROM sqlite_sequence WHERE name = 'source'; INSERT INTO sqlite_sequence VALUES ('source', {})",
            lastId));

        migrateSettings(caseFile);
        caseFile.execute("PRAGMA secure_delete = ON"); // A note that is removed later must leave no older copy.
        migrateNotes(caseFile);
        caseFile.execute(fmt::format("PRAGMA secure_delete = OFF; PRAGMA user_version = {}", caseFormatVersion));
    }

    transaction.commit();
    caseFile.execute("PRAGMA foreign_keys = ON");
}

void upgradeInMemory(Database& caseFile, CaseUse use)
{
    caseFile.execute("PRAGMA temp_store = MEMORY");
    Transaction snapshot(caseFile, Transaction::Mode::Read);
    if (hasCurrentFormat(caseFile))
        return;

    if (use == CaseUse::Read)
        writeSources(caseFile, "temp", readOldSources(caseFile));
    caseFile.execute(createTableSql("note", "temp") + "INSERT INTO temp.note SELECT * FROM main.note");
    migrateNotes(caseFile);
    snapshot.commit();
}

} // namespace

void migrateCase(Database& caseFile, CaseUse use)
{
    readingCase(caseFile.fileName(), [&] {
        if (use == CaseUse::Write)
            upgradeFile(caseFile);
        else
            upgradeInMemory(caseFile, use);
    });
}

std::string migratedSetting(const std::string& key, const std::string& value)
{
    return key == "view" ? migrateViewSetting(value) : value;
}

} // namespace faultline::inline cases

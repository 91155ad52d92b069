#include "tests/fuzz/readers.h"

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/note_store.h"
#include "core/case/query/sql/sql_session.h"
#include "core/document/html_writer.h"
#include "core/workspace/report/case_report.h"
#include "importers/formats.h"
#include "importers/pipeline/import_job.h"
#include "importers/pipeline/unpacked_archive.h"

#include <QTemporaryDir>
#include <fmt/core.h>

#include <fstream>

namespace faultline {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view fileMark = "\n@@file";

enum EditKind : std::uint8_t { SetNull, SetNumber, SetText, Patch, RemoveRows, EditKindCount };

/// Table and column.
std::vector<std::pair<std::string, std::string>> columnsIn(const Database& database)
{
    std::vector<std::pair<std::string, std::string>> columns;
    Statement list = database.prepare(
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'");
    while (list.next())
        columns.emplace_back(quotedIdentifier(list.text(0)), quotedIdentifier(list.text(1)));
    return columns;
}

/// The first two bytes of the patch say where the others go.
std::string patched(const std::string& value, std::string_view patch)
{
    const Result<std::string> inside = attempt([&] { return decompress(value); });
    std::string bytes = inside.value_or(value);
    if (patch.size() > 2) {
        const std::size_t place =
            (static_cast<std::uint8_t>(patch[0]) * 256U + static_cast<std::uint8_t>(patch[1])) % (bytes.size() + 1);
        bytes.replace(place, place % 2 == 0 ? patch.size() - 2 : 1, patch.substr(2));
    }
    return inside ? compress(bytes) : bytes;
}

void applyEdit(Database& database, const std::string& table, const std::string& column, std::string_view edit)
{
    Statement current = database.prepare(fmt::format("SELECT {} FROM {} LIMIT 1 OFFSET ?", column, table));
    const std::int64_t row = static_cast<std::uint8_t>(edit[0]) %
                             std::max<std::int64_t>(1, database.scalar("SELECT count(*) FROM " + table).value_or(1));
    const std::string value = current.with(row).next() ? current.text(0) : "";
    const std::string rows = fmt::format("WHERE {0} IS (SELECT {0} FROM {1} LIMIT 1 OFFSET {2})", column, table, row);

    const auto kind = static_cast<std::uint8_t>(edit[1]) % EditKindCount;
    const std::string_view rest = edit.substr(2);
    std::int64_t number = 0;
    rest.copy(reinterpret_cast<char*>(&number), sizeof number);

    if (kind == RemoveRows)
        return database.execute(fmt::format("DELETE FROM {} {}", table, rows));
    Statement update = database.prepare(fmt::format("UPDATE {} SET {} = ? {}", table, column, rows));
    if (kind == SetNumber)
        update.with(number);
    else if (kind != SetNull)
        update.with(kind == SetText ? std::string(rest) : patched(value, rest));
    update.run();
}

} // namespace

Path freshFolder()
{
    static std::optional<QTemporaryDir> folder;
    return folder.emplace().path().toStdString();
}

std::string asFile(std::size_t name, std::string_view content)
{
    return fmt::format("{}{:c}{}", fileMark, static_cast<char>(name), content);
}

Path writeFiles(std::span<const char* const> names, std::string_view input)
{
    Path folder = freshFolder();
    for (std::size_t start = input.find(fileMark); start < input.size();) {
        const std::size_t end = input.find(fileMark, start + 1);
        const std::string_view part = input.substr(start, end - start).substr(fileMark.size());
        if (!part.empty()) {
            const Path path = folder / names[static_cast<std::uint8_t>(part[0]) % names.size()];
            fs::create_directories(path.parent_path());
            std::ofstream(path) << part.substr(1);
        }
        start = end;
    }
    return folder;
}

void editDatabase(const Path& path, std::string_view input)
{
    Database database(path, Database::Access::Existing);
    database.execute("PRAGMA synchronous = OFF");
    const auto columns = columnsIn(database);
    for (const std::string_view line : split(input, '\n')) {
        if (line.size() < 4)
            continue;
        const auto& chosen = columns.at(
            (static_cast<std::uint8_t>(line[0]) + 256U * static_cast<std::uint8_t>(line[1])) % columns.size());
        std::ignore = attempt([&] { applyEdit(database, chosen.first, chosen.second, line.substr(2)); });
    }
}

std::vector<std::string> editSeeds(const Path& path)
{
    std::vector<std::string> seeds;
    const std::size_t count = columnsIn(Database(path, Database::Access::Immutable)).size();
    for (std::size_t column = 0; column < count; ++column) {
        const std::string place = {static_cast<char>(column % 256), static_cast<char>(column / 256), 0};
        seeds.push_back(place + static_cast<char>(SetNumber) + "\xff\xff\xff\xff\xff\xff\xff\x7f");
        seeds.push_back(place + static_cast<char>(Patch) + "abc");
    }
    return seeds;
}

CasePointer importFolder(const Path& folder)
{
    Progress progress;
    const FormatList& formats = allFormats();
    Discovery found = discover(InputPath::of(folder), formats, progress);
    std::vector<UnpackedArchive> unpacked;
    for (const InputPath& archive : found.archives) {
        std::ranges::copy(unpacked.emplace_back(unpackArchive(archive, formats, progress)).files,
                          std::back_inserter(found.files));
        found.files.push_back({archive, &formats.back(), found.root.name});
    }

    CaseWriter writer(createCaseInMemory());
    for (const Format& format : formats) {
        for (const ImportJob& job : jobsOfFormat(format, found.files))
            writer.put(runJob(job, {.progress = progress, .formats = formats}));
    }
    return Case::inMemory(std::move(writer).release());
}

void useCase(const CasePointer& source)
{
    if (!source->captures().empty()) {
        SqlSession sql(source);
        for (const std::string& table : sql.tableNames())
            std::ignore = sql.run("SELECT * FROM " + table + " LIMIT 2000");
    }

    Progress progress;
    const std::vector<Bundle> bundles = source->bundles();
    const auto diagnosis = std::make_shared<const Diagnosis>(diagnose(*source));
    const ReportedCase about{source,
                             std::make_shared<const OpenCase>(source),
                             diagnosis,
                             std::make_shared<const LogIndex>(bundles),
                             std::make_shared<const TimelineLinks>(linkToTimeline(*source, *diagnosis, {}, progress)),
                             source->path().empty() ? std::vector<Note>() : NoteStore(source->path()).notes()};
    htmlOf(reportOf(about, {}, progress), Wording(), [](const Drawing&) { return std::string(); });
}

} // namespace faultline

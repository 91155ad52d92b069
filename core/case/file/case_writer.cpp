#include "core/case/file/case_writer.h"

#include "core/base/bytes.h"
#include "core/case/file/case.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/json_records.h"

#include <fmt/format.h>

namespace faultline {

namespace {

/// The rank and start of a source's capture; empty if it has none.
std::string recordingOf(const Database& caseFile, const std::string& origin)
{
    Statement row = caseFile.prepare("SELECT rank, first_ns FROM source JOIN capture USING (id) WHERE origin = ?");
    return row.with(origin).next() ? row.text(0) + ' ' + row.text(1) : "";
}

} // namespace

CaseWriter::CaseWriter(const Path& path) : m_database(openOrCreateCaseFile(path)) {}

std::map<std::string, std::string> CaseWriter::fingerprints() const
{
    std::map<std::string, std::string> fingerprints;
    for (Statement row = m_database.prepare("SELECT origin, fingerprint FROM source"); row.next();)
        fingerprints[row.text(0)] = row.text(1);
    return fingerprints;
}

void CaseWriter::put(const ImportedSource& imported)
{
    Transaction transaction(m_database, Transaction::Mode::Write);
    const Source& source = imported.source;
    const bool isPresent = m_database.prepare("SELECT 1 FROM source WHERE origin = ? AND fingerprint = ?")
                               .with(source.origin, source.fingerprint)
                               .next();
    if (isPresent) // Another process was quicker, and may be reading its copy.
        return;

    const std::int64_t id = replaceSource(source);
    if (imported.capture)
        insertCapture(id, *imported.capture);
    if (imported.bundle)
        m_database.prepare("INSERT INTO bundle VALUES (?, ?)").with(id, Blob{compress(toJson(*imported.bundle))}).run();
    insertBlocks(id, imported.blocks);
    transaction.commit();
}

void CaseWriter::setSetting(const std::string& key, const std::optional<std::string>& value)
{
    m_database.prepare("REPLACE INTO setting VALUES (?, ?)").with(key, value).run();
}

void CaseWriter::remove(const std::string& origin)
{
    m_database.prepare("DELETE FROM source WHERE origin = ?").with(origin).run();
}

void CaseWriter::setAside(const std::string& origin, const std::string& fingerprint, const std::string& newOrigin)
{
    m_database.prepare("UPDATE OR IGNORE source SET origin = ? WHERE origin = ? AND fingerprint = ?")
        .with(newOrigin, origin, fingerprint)
        .run();
}

std::string CaseWriter::contentKeyOf(const StoredSource& source) const
{
    std::string key;
    if (source.kind == SourceKind::Profile) {
        Statement capture = m_database.prepare("SELECT printf('%s %s %s %s', rank, first_ns, last_ns, slices) FROM "
                                               "capture WHERE id = ? AND first_ns NOT NULL");
        return capture.with(source.id).next() ? capture.text(0) : key;
    }
    if (source.kind == SourceKind::Summary) {
        Statement block = m_database.prepare("SELECT frame FROM block WHERE source = ? ORDER BY part, number");
        for (block.with(source.id); block.next();)
            key = fingerprintOf(key + fingerprintOf(block.bytes(0)));
    }
    return key;
}

Bundle CaseWriter::bundleOf(const StoredSource& logs) const
{
    Statement row = m_database.prepare("SELECT facts FROM bundle WHERE id = ?");
    return row.with(logs.id).next() ? fromJson<Bundle>(decompress(row.text(0))) : Bundle();
}

std::vector<std::string> CaseWriter::filesOf(const StoredSource& logs) const
{
    std::vector<std::string> names;
    for (const BundleFile& file : bundleOf(logs).files)
        names.push_back(file.name);
    return names;
}

void CaseWriter::keepOnlyFiles(const StoredSource& logs, const std::set<std::string>& names)
{
    Transaction transaction(m_database, Transaction::Mode::Write);
    Bundle bundle = bundleOf(logs);
    Statement dropBlock = m_database.prepare("DELETE FROM block WHERE source = ? AND part = ? AND number = ?");
    for (const BundleFile& file : bundle.files) {
        if (names.contains(file.name))
            continue;
        for (const TextPiece& piece : file.pieces)
            dropBlock.with(logs.id, Part::Lines, piece.block).run();
    }

    const auto isDropped = [&](const Clue& clue) { return !names.contains(clue.line.file); };
    std::erase_if(bundle.files, [&](const BundleFile& file) { return !names.contains(file.name); });
    std::erase_if(bundle.clues, isDropped);
    std::erase_if(bundle.faults,
                  [&](const Fault& fault) { return fault.clues.empty() || isDropped(fault.clues.front()); });

    m_database.prepare("UPDATE bundle SET facts = ? WHERE id = ?").with(Blob{compress(toJson(bundle))}, logs.id).run();
    m_database.prepare("UPDATE source SET report = ?, fingerprint = ? WHERE id = ?")
        .with(toJson(ImportReport()), fingerprintOf(logs.fingerprint + std::to_string(names.size())), logs.id)
        .run();
    transaction.commit();
}

std::vector<std::string> CaseWriter::copyFrom(const Path& otherCase, const std::set<std::string>& kept)
{
    Database other = openCaseFile(otherCase);
    const Transaction snapshot(other, Transaction::Mode::Read);
    auto present = fingerprints();

    std::vector<std::string> origins;
    for (StoredSource& stored : readSources(other)) {
        const bool isTaken = present.contains(stored.origin) && present[stored.origin] != stored.fingerprint;
        if (isTaken && (kept.contains(stored.origin) ||
                        recordingOf(m_database, stored.origin) != recordingOf(other, stored.origin)))
            stored.origin += '#' + stored.fingerprint;

        origins.push_back(stored.origin);
        if (present[stored.origin] == stored.fingerprint)
            continue;

        Transaction transaction(m_database, Transaction::Mode::Write);
        const std::int64_t id = replaceSource(stored);
        copyRows(other, "capture", "id", stored.id, id);
        copyRows(other, "track", "capture", stored.id, id);
        copyRows(other, "step", "capture", stored.id, id);
        copyRows(other, "block", "source", stored.id, id);
        copyRows(other, "bundle", "id", stored.id, id);
        transaction.commit();
    }
    return origins;
}

std::int64_t CaseWriter::replaceSource(const Source& source)
{
    remove(source.origin);
    m_database.prepare("INSERT INTO source VALUES (NULL, ?, ?, ?, ?, ?, ?)")
        .with(source.kind, source.path, source.origin, source.fingerprint, source.isSynthetic, toJson(source.report))
        .run();
    return m_database.lastInsertedId();
}

void CaseWriter::insertCapture(std::int64_t id, const EncodedCapture& capture)
{
    const CaptureInfo& info = capture.info;
    const auto first = info.time ? std::optional(info.time->begin) : std::nullopt;
    const auto last = info.time ? std::optional(info.time->end) : std::nullopt;
    m_database.prepare("INSERT INTO capture VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .with(id, info.label, info.host, info.rank, info.chip, first, last, info.sliceCount, toJson(info.properties),
              Blob{capture.index})
        .run();

    Statement insertTrack = m_database.prepare("INSERT INTO track VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t number = 0; const Track& track : capture.tracks) {
        insertTrack
            .with(id, number++, track.layer, track.device, track.group, track.thread, track.stream, track.order,
                  track.domain, track.name, track.type, track.unit, track.layerOrder, track.layerTitle)
            .run();
    }

    Statement insertStep = m_database.prepare("INSERT INTO step VALUES (?, ?, ?, ?)");
    for (const Step& step : info.steps)
        insertStep.with(id, step.number, step.time.begin, step.time.end).run();

    insertBlocks(id, capture.blocks);
}

void CaseWriter::insertBlocks(std::int64_t id, const std::vector<EncodedBlock>& blocks)
{
    Statement insert = m_database.prepare("INSERT INTO block VALUES (?, ?, ?, ?)");
    for (const EncodedBlock& block : blocks)
        insert.with(id, block.part, block.number, Blob{block.frame}).run();
}

/// `key` is the table's first column and holds the source's id.
void CaseWriter::copyRows(const Database& other, std::string_view table, std::string_view key, std::int64_t from,
                          std::int64_t to)
{
    Statement row = other.prepare(fmt::format("SELECT * FROM {} WHERE {} = ?", table, key));
    const int columns = sqlite3_column_count(row.handle());
    const std::vector<char> places(static_cast<std::size_t>(columns), '?');
    Statement insert = m_database.prepare(fmt::format("INSERT INTO {} VALUES ({})", table, fmt::join(places, ", ")));

    for (row.with(from); row.next(); insert.run()) {
        insert.with(to);
        for (int column = 1; column < columns; ++column)
            sqlite3_bind_value(insert.handle(), column + 1, sqlite3_column_value(row.handle(), column));
    }
}

} // namespace faultline

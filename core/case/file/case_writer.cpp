#include "core/case/file/case_writer.h"

#include "core/base/bytes.h"
#include "core/base/platform/system.h"
#include "core/base/text.h"
#include "core/case/file/case.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/json_records.h"

#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace faultline::inline cases {

namespace {

/// The rank and start of a source's capture; empty if it has none.
std::string recordingOf(const Database& caseFile, const std::string& origin)
{
    Statement row = caseFile.prepare("SELECT rank, first_ns FROM source JOIN capture USING (id) WHERE origin = ?");
    return row.with(origin).next() ? row.text(0) + ' ' + row.text(1) : "";
}

/// The most that one transaction writes, so that others can write notes in between.
constexpr std::uint64_t batchBytes = std::uint64_t{64} << 20;

std::int64_t secondsNow()
{
    return std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

/// "4711 1735520000 node7": the process, when it began the source, and its host.
std::string nameOfThisWriter()
{
    return fmt::format("{} {} {}", ownProcessId(), secondsNow(), hostName());
}

/// A writer on another host cannot be asked, and gets a day.
bool hasWriterGone(std::string_view writer)
{
    const std::vector<std::string_view> parts = split(writer, ' ');
    if (parts.size() != 3)
        return true;
    if (parts[2] == hostName())
        return !isProcessRunning(parseInteger(parts[0]).value_or(0));
    return parseInteger(parts[1]).value_or(0) < secondsNow() - oneDay / oneSecond;
}

Error changedMeanwhile(const Database& caseFile)
{
    return Error(
        msg("%1: another import has changed the case meanwhile. Run this one again.").with(caseFile.fileName()));
}

/// `key` is the table's first column. It is `from` in the rows that are copied, and `to` in their copies.
void copyRows(const Database& source, Database& target, std::string_view table, std::string_view key, std::int64_t from,
              std::int64_t to)
{
    Statement row = source.prepare(fmt::format("SELECT * FROM {} WHERE {} = ?", table, key));
    const int columns = sqlite3_column_count(row.handle());
    const std::vector<char> places(static_cast<std::size_t>(columns), '?');
    Statement insert = target.prepare(fmt::format("INSERT INTO {} VALUES ({})", table, fmt::join(places, ", ")));

    row.with(from);
    while (row.next()) {
        insert.with(to);
        for (int column = 1; column < columns; ++column)
            sqlite3_bind_value(insert.handle(), column + 1, sqlite3_column_value(row.handle(), column));
        insert.run();
    }
}

} // namespace

CaseWriter::CaseWriter(const Path& path) : m_database(openOrCreateCaseFile(path))
{
    removeAbandonedSources();
}

std::map<std::string, std::string> CaseWriter::fingerprints() const
{
    std::map<std::string, std::string> fingerprints;
    for (Statement row = m_database.prepare("SELECT origin, fingerprint FROM source WHERE writer IS NULL"); row.next();)
        fingerprints[row.text(0)] = row.text(1);
    return fingerprints;
}

void CaseWriter::put(const ImportedSource& imported, const Progress& progress)
{
    const std::shared_ptr<const BlockBuffer> blocks = imported.blocks();
    if (!m_unfinished && (!blocks || blocks->byteSize() <= batchBytes)) {
        Transaction transaction(m_database, Transaction::Mode::Write);
        if (holds(imported.source)) // Another process was quicker, and may be reading its copy.
            return;
        const std::int64_t id = beginSource();
        if (blocks)
            insertBatch({.id = id, .blocks = blocks});
        insertAllButBlocks(id, imported);
        transaction.commit();
        return;
    }

    try {
        continueWith(blocks);
        while (blocks && m_unfinished->writtenCount < blocks->count()) {
            progress.throwIfCancelled();
            writeNextBatch();
        }
        finishSource(m_unfinished->id, imported);
        m_unfinished.reset();
    } catch (const Error&) {
        abandonAhead();
        throw;
    }
}

void CaseWriter::writeAhead(const std::shared_ptr<const BlockBuffer>& blocks, std::uint64_t leastBytes)
{
    const std::uint64_t written = m_unfinished && m_unfinished->blocks == blocks ? m_unfinished->writtenBytes : 0;
    if (blocks->byteSize() - written < leastBytes)
        return;

    continueWith(blocks);
    writeNextBatch();
}

void CaseWriter::abandonAhead()
{
    if (const std::optional<Unfinished> source = std::exchange(m_unfinished, std::nullopt))
        std::ignore = attempt([&] { m_database.prepare("DELETE FROM source WHERE id = ?").with(source->id).run(); });
}

/// An id that was taken for other blocks is used again, so that ids do not depend on when writing began.
void CaseWriter::continueWith(const std::shared_ptr<const BlockBuffer>& blocks)
{
    if (!m_unfinished) {
        m_unfinished = {.id = beginSource(), .blocks = blocks};
    } else if (m_unfinished->blocks != blocks) {
        m_database.prepare("DELETE FROM block WHERE source = ?").with(m_unfinished->id).run();
        m_unfinished = {.id = m_unfinished->id, .blocks = blocks};
    }
}

void CaseWriter::writeNextBatch()
{
    Transaction transaction(m_database, Transaction::Mode::Write);
    Unfinished advanced = insertBatch(*m_unfinished);
    transaction.commit();
    m_unfinished = std::move(advanced);
}

CaseWriter::Unfinished CaseWriter::insertBatch(Unfinished source)
{
    Statement insert = m_database.prepare("INSERT INTO block VALUES (?, ?, ?, ?)");
    const std::uint64_t lastByte = source.writtenBytes + batchBytes;
    for (; source.writtenCount < source.blocks->count() && source.writtenBytes <= lastByte; ++source.writtenCount) {
        const EncodedBlock block = source.blocks->blockAt(source.writtenCount);
        insert.with(source.id, block.part, block.number, Blob{block.frame}).run();
        source.writtenBytes += block.frame.size();
    }
    return source;
}

std::int64_t CaseWriter::beginSource()
{
    m_database.prepare("INSERT INTO source VALUES (NULL, '', '', NULL, '', 0, '[]', ?)").with(nameOfThisWriter()).run();
    return m_database.lastInsertedId();
}

void CaseWriter::finishSource(std::int64_t source, const ImportedSource& imported)
{
    Transaction transaction(m_database, Transaction::Mode::Write);
    if (!m_database.prepare("SELECT 1 FROM source WHERE id = ?").with(source).next())
        throw changedMeanwhile(m_database);

    if (holds(imported.source))
        m_database.prepare("DELETE FROM source WHERE id = ?").with(source).run();
    else
        insertAllButBlocks(source, imported);
    transaction.commit();
}

bool CaseWriter::holds(const Source& source) const
{
    return m_database.prepare("SELECT 1 FROM source WHERE origin = ? AND fingerprint = ?")
        .with(source.origin, source.fingerprint)
        .next();
}

void CaseWriter::removeAbandonedSources()
{
    std::vector<std::int64_t> abandoned;
    for (Statement row = m_database.prepare("SELECT id, writer FROM source WHERE writer NOT NULL"); row.next();) {
        if (hasWriterGone(row.bytes(1)))
            abandoned.push_back(row.integer(0));
    }
    for (const std::int64_t id : abandoned)
        m_database.prepare("DELETE FROM source WHERE id = ?").with(id).run();
}

void CaseWriter::insertAllButBlocks(std::int64_t id, const ImportedSource& imported)
{
    if (imported.bundle) {
        Bundle bundle = *imported.bundle;
        moveStoredFiles(id, bundle);
        insertBundle(m_database, id, bundle, imported.scans);
    }

    remove(imported.source.origin);
    insertSource(m_database, imported.source, id);
    if (imported.capture)
        insertCapture(id, *imported.capture);
    for (const EncodedDataset& dataset : imported.datasets)
        insertDataset(m_database, id, dataset);
}

void CaseWriter::moveStoredFiles(std::int64_t id, Bundle& bundle)
{
    auto nextBlock = static_cast<std::uint32_t>(
        m_database.scalar(fmt::format("SELECT max(number) + 1 FROM block WHERE source = {}", id)).value_or(0));
    Statement takeFile = m_database.prepare("DELETE FROM bundle_file WHERE id = ? RETURNING source");
    Statement moveBlock =
        m_database.prepare("UPDATE block SET source = ?, number = ? WHERE source = ? AND part = ? AND number = ?");

    for (BundleFile& file : bundle.files) {
        if (file.id == 0)
            continue;
        if (!takeFile.with(file.id).next())
            throw changedMeanwhile(m_database);
        const std::int64_t earlierSource = takeFile.integer(0);
        takeFile.run();

        for (TextPiece& piece : file.pieces) {
            moveBlock.with(id, nextBlock, earlierSource, Part::Lines, piece.block).run();
            piece.block = nextBlock++;
        }
    }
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
    if (source.kind == sourceKind::profile) {
        Statement capture = m_database.prepare("SELECT printf('%s %s %s %s', rank, first_ns, last_ns, slices) FROM "
                                               "capture WHERE id = ? AND first_ns NOT NULL");
        return capture.with(source.id).next() ? capture.text(0) : key;
    }
    if (source.kind == sourceKind::summary) {
        Statement block = m_database.prepare(
            "SELECT frame FROM dataset JOIN dataset_block ON dataset = id WHERE source = ? ORDER BY kind, number");
        for (block.with(source.id); block.next();)
            key = fingerprintOf(key + fingerprintOf(block.bytes(0)));
    }
    return key;
}

std::vector<std::string> CaseWriter::filesOf(const StoredSource& logs) const
{
    std::vector<std::string> names;
    for (const BundleFile& file : readBundle(m_database, logs.id).files)
        names.push_back(file.name);
    return names;
}

void CaseWriter::keepOnlyFiles(const StoredSource& logs, const std::set<std::string>& names)
{
    Transaction transaction(m_database, Transaction::Mode::Write);
    Bundle bundle = readBundle(m_database, logs.id);
    Statement dropBlock = m_database.prepare("DELETE FROM block WHERE source = ? AND part = ? AND number = ?");
    for (const BundleFile& file : bundle.files) {
        if (names.contains(file.name))
            continue;
        for (const TextPiece& piece : file.pieces)
            dropBlock.with(logs.id, Part::Lines, piece.block).run();
        m_database.prepare("DELETE FROM bundle_file WHERE id = ?").with(file.id).run();
    }

    std::erase_if(bundle.faultsWithFiles, [&](const Fault& fault) {
        return fault.clues.empty() || !names.contains(fault.clues.front().line.file);
    });
    putFaultsWithFiles(m_database, logs.id, bundle.faultsWithFiles);
    m_database.prepare("UPDATE source SET report = ?, fingerprint = ? WHERE id = ?")
        .with(toJson(ImportReport()), fingerprintOf(logs.fingerprint + std::to_string(names.size())), logs.id)
        .run();
    transaction.commit();
}

std::vector<std::string> CaseWriter::copyFrom(const Path& otherCase, const std::set<std::string>& kept)
{
    Database other = openCaseFile(otherCase, CaseUse::Read);
    const Transaction snapshot(other, Transaction::Mode::Read);
    auto present = fingerprints();

    std::vector<std::string> origins;
    for (StoredSource& stored : readSources(other)) {
        const bool isTaken = present.contains(stored.origin) && present[stored.origin] != stored.fingerprint;
        if (isTaken && (kept.contains(stored.origin) ||
                        recordingOf(m_database, stored.origin) != recordingOf(other, stored.origin)))
            stored.origin += '#' + stored.fingerprint;

        origins.push_back(stored.origin);
        if (present[stored.origin] != stored.fingerprint)
            copySource(other, stored);
    }
    return origins;
}

/// It decodes neither blocks nor datasets, so kinds that this release does not know come along.
void CaseWriter::copySource(const Database& other, const StoredSource& stored)
{
    Transaction transaction(m_database, Transaction::Mode::Write);
    remove(stored.origin);
    const std::int64_t id = insertSource(m_database, stored);
    copyRows(other, m_database, "capture", "id", stored.id, id);
    copyRows(other, m_database, "track", "capture", stored.id, id);
    copyRows(other, m_database, "step_list", "source", stored.id, id);
    copyRows(other, m_database, "block", "source", stored.id, id);
    copyRows(other, m_database, "fault_evidence", "source", stored.id, id);

    Statement file =
        other.prepare("SELECT name, description, scan_key, scan FROM bundle_file WHERE source = ? ORDER BY id");
    Statement insertFile = m_database.prepare("INSERT INTO bundle_file VALUES (NULL, ?, ?, ?, ?, ?)");
    file.with(stored.id);
    while (file.next())
        insertFile.with(id, file.bytes(0), file.bytes(1), file.bytes(2), Blob{file.bytes(3)}).run();

    Statement dataset = other.prepare("SELECT id, kind, columns, row_count, block_count FROM dataset WHERE source = ?");
    Statement insertOne = m_database.prepare("INSERT INTO dataset VALUES (NULL, ?, ?, ?, ?, ?)");
    dataset.with(stored.id);
    while (dataset.next()) {
        insertOne.with(id, dataset.bytes(1), dataset.bytes(2), dataset.integer(3), dataset.integer(4)).run();
        copyRows(other, m_database, "dataset_block", "dataset", dataset.integer(0), m_database.lastInsertedId());
    }
    transaction.commit();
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

    insertSteps(m_database, id, info.steps);
}

} // namespace faultline::inline cases

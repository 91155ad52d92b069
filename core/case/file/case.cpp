#include "core/case/file/case.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/json_records.h"
#include "core/case/file/migration.h"

#include <algorithm>
#include <set>
#include <utility>

namespace faultline::inline cases {

namespace {

TimeRange checkedRange(Nanos begin, Nanos end)
{
    checkStored(0 <= begin && begin <= end && end <= latestTime);
    return {begin, end};
}

Error changedCase(const Path& path)
{
    return Error(msg("%1: the case has changed since it was opened. Open it again.").with(path.string()));
}

CaptureId checkedId(std::int64_t id)
{
    checkStored(std::in_range<CaptureId>(id));
    return static_cast<CaptureId>(id);
}

std::shared_ptr<const DatasetSchema> schemaOfDataset(const std::string& kind, std::string_view columns)
{
    DatasetSchema schema{.kind = kind, .columns = fromJson<std::vector<Column>>(columns)};
    checkStored(schema.isWellFormed());
    return std::make_shared<const DatasetSchema>(std::move(schema));
}

/// Captures of one rank may lie in folders of one name, as those of the roles of an RL job do. Each then gets the
/// folder above it too.
void tellLabelsApart(std::vector<Capture>& captures, const std::vector<StoredSource>& sources)
{
    std::map<std::pair<std::optional<std::int64_t>, std::string>, std::vector<Capture*>> namesakes;
    for (Capture& capture : captures)
        namesakes[{capture.rank, capture.label}].push_back(&capture);

    for (const auto& [name, group] : namesakes) {
        if (group.size() == 1)
            continue;
        for (Capture* capture : group) {
            const auto source = std::ranges::lower_bound(sources, capture->id, {}, &StoredSource::id);
            const std::size_t at = source->path.rfind('/' + capture->label);
            if (at != std::string::npos && at > 0)
                capture->label = Path(source->path.substr(0, at)).filename() / capture->label;
        }
    }
}

} // namespace

Message Capture::title() const
{
    return rank ? msg("Rank %1").with(*rank) : verbatim(label);
}

template<typename Decode>
auto Case::decoded(const Decode& decode) const
{
    return readingCase(m_path.string(), decode);
}

Result<CasePointer> Case::open(const Path& path, std::size_t cacheBytes)
{
    return attempt([&] { return CasePointer(new Case(path, openCaseFile(path, CaseUse::Read), cacheBytes)); });
}

Result<CasePointer> Case::open(const PartialCase& partial)
{
    return attempt([&] {
        return CasePointer(
            new Case(partial.path, openCaseFile(partial.path, CaseUse::Read), defaultCacheBytes, &partial));
    });
}

CasePointer Case::inMemory(Database written)
{
    return CasePointer(new Case({}, std::move(written), defaultCacheBytes));
}

Case::Case(Path path, Database database, std::size_t cacheBytes, const PartialCase* partial)
    : m_path(std::move(path)),
      m_database(std::move(database)),
      m_selectFrame(m_database.prepare("SELECT frame FROM block WHERE source = ? AND part = ? AND number = ?")),
      m_cache(cacheBytes)
{
    m_database.execute("PRAGMA query_only = ON");
    const Transaction snapshot(m_database, Transaction::Mode::Read);
    decoded([this] {
        m_sources = readSources(m_database);
        readCaptures();
    });
    if (partial)
        takePartial(*partial);
    tellLabelsApart(m_captures, m_sources);
    for (const Capture& capture : m_captures)
        m_capturesById[capture.id] = &capture;
}

void Case::takePartial(const PartialCase& partial)
{
    m_isPartial = true;
    CaptureId nextId = m_sources.empty() ? 1 : m_sources.back().id + 1;
    std::erase_if(m_sources, [&](const Source& source) { return !partial.wholeOrigins.contains(source.origin); });
    std::erase_if(m_captures, [&](const Capture& capture) {
        return !std::ranges::binary_search(m_sources, capture.id, {}, &StoredSource::id);
    });

    for (const auto& [source, encoded] : partial.previews) {
        const CaptureId id = nextId++;
        m_sources.push_back({source, id});
        m_captures.push_back({encoded->info, id, encoded->tracks, CaptureIndex::decode(encoded->index), true});
        m_previews[id] = encoded;
    }
    std::ranges::stable_sort(m_captures, {}, [](const Capture& capture) { return capture.rank.value_or(INT64_MAX); });
}

void Case::readCaptures()
{
    Statement row = m_database.prepare(
        "SELECT id, label, host, rank, chip, first_ns, last_ns, slices, properties, block_index, steps"
        " FROM capture LEFT JOIN step_list ON source = id ORDER BY rank NULLS LAST, slices = 0, first_ns, id");
    std::vector<std::string> indexFrames;
    std::vector<std::string> stepFrames;
    while (row.next()) {
        Capture& capture = m_captures.emplace_back();
        capture.id = checkedId(row.integer(0));
        checkStored(std::ranges::binary_search(m_sources, capture.id, {}, &StoredSource::id));
        capture.label = row.text(1);
        capture.host = row.optionalText(2);
        capture.rank = row.optionalInteger(3);
        capture.chip = row.optionalText(4);
        if (!row.isNull(5))
            capture.time = checkedRange(row.integer(5), row.integer(6));
        capture.sliceCount = row.integer(7);
        checkStored(capture.sliceCount >= 0 && capture.sliceCount <= UINT32_MAX);
        capture.properties = fromJson<std::map<std::string, std::string>>(row.bytes(8));
        indexFrames.emplace_back(row.bytes(9));
        stepFrames.emplace_back(row.bytes(10));
        readTracks(capture);
    }

    constexpr std::size_t capturesWorthAThread = 32;
    const std::size_t threads = std::min(availableThreads(), 1 + m_captures.size() / capturesWorthAThread);
    forEachInParallel(m_captures.size(), threads, [&](std::size_t number) {
        Capture& capture = m_captures[number];
        capture.index = CaptureIndex::decode(indexFrames[number]);
        capture.steps = decodeSteps(stepFrames[number]);
        checkStored(capture.tracks.size() == capture.index.tracks.size());
    });
}

void Case::readTracks(Capture& capture) const
{
    Statement row =
        m_database.prepare("SELECT layer, device, heading, thread, stream, sort_order, domain, name, type, unit,"
                           " layer_order, layer_title"
                           " FROM track WHERE capture = ? ORDER BY number");
    for (row.with(capture.id); row.next();) {
        capture.tracks.push_back({.layer = static_cast<Layer>(row.integer(0)),
                                  .device = row.optionalInteger(1),
                                  .layerOrder = static_cast<int>(row.integer(10)),
                                  .layerTitle = row.text(11),
                                  .group = row.text(2),
                                  .thread = row.optionalInteger(3),
                                  .stream = row.optionalInteger(4),
                                  .order = static_cast<int>(row.integer(5)),
                                  .domain = row.optionalText(6),
                                  .name = row.text(7),
                                  .type = static_cast<TrackType>(row.integer(8)),
                                  .unit = row.text(9)});
        checkStored(capture.tracks.back().type <= TrackType::Counter);
    }
}

const Capture* Case::findCapture(CaptureId id) const
{
    const auto found = m_capturesById.find(id);
    return found == m_capturesById.end() ? nullptr : found->second;
}

const Capture& Case::capture(CaptureId id) const
{
    return *m_capturesById.at(id);
}

std::vector<TrackId> Case::tracksWhere(const std::function<bool(const Track&)>& isWanted) const
{
    std::vector<TrackId> tracks;
    for (const Capture& capture : m_captures) {
        for (std::uint32_t number = 0; number < capture.tracks.size(); ++number) {
            if (isWanted(capture.tracks[number]))
                tracks.push_back({capture.id, number});
        }
    }
    return tracks;
}

std::optional<TimeRange> Case::time() const
{
    std::optional<TimeRange> whole;
    for (const Capture& capture : m_captures) {
        if (capture.time)
            whole = capture.time->united(whole.value_or(*capture.time));
    }
    return whole;
}

std::int64_t Case::sliceCount() const
{
    std::int64_t count = 0;
    for (const Capture& capture : m_captures)
        count += capture.sliceCount;
    return count;
}

bool Case::isSynthetic() const
{
    return std::ranges::any_of(m_sources, &Source::isSynthetic);
}

ImportReport Case::importReport() const
{
    ImportReport report;
    for (const Source& source : m_sources)
        report.insert(report.end(), source.report.begin(), source.report.end());
    return report;
}

std::optional<std::string> Case::setting(const std::string& key) const
{
    const std::scoped_lock lock(m_fileMutex);
    Statement row = m_database.prepare("SELECT value FROM setting WHERE key = ?");
    if (!row.with(key).next() || row.isNull(0))
        return std::nullopt;
    return hasCurrentFormat(m_database) ? row.text(0) : migratedSetting(key, row.text(0));
}

std::vector<Bundle> Case::bundles() const
{
    std::vector<Bundle> bundles;
    const std::scoped_lock lock(m_fileMutex);
    for (const StoredSource& source : m_sources) {
        if (!source.holdsLogs())
            continue;
        bundles.push_back(decoded([&] { return readBundle(m_database, source.id); }));
        if (!m_database.prepare("SELECT 1 FROM source WHERE id = ?").with(source.id).next())
            throw changedCase(m_path);
    }
    return bundles;
}

std::string Case::logText(CaptureId source, const TextPiece& piece) const
{
    const std::string frame = readFrame({source, Part::Lines, piece.block});
    return decoded([&] { return decompress(frame); });
}

std::optional<std::string> Case::cachedScan(const BundleFile& file, const std::string& key) const
{
    const std::scoped_lock lock(m_fileMutex);
    Statement row = m_database.prepare("SELECT scan FROM bundle_file WHERE id = ? AND scan_key = ?");
    if (!row.with(file.id, key).next())
        return std::nullopt;
    return row.text(0);
}

void Case::cacheScans(const std::map<std::int64_t, CachedScan>& scans) const
{
    constexpr int patienceMs = 200;
    if (m_path.empty() || scans.empty())
        return;

    std::ignore = attempt([&] {
        std::unique_lock lock(m_fileMutex);
        if (m_database.hasMoved() || m_database.scalar("SELECT 1 FROM sqlite_temp_schema"))
            return; // The ids are not those of the file.
        lock.unlock();

        Database writer = openCaseFile(m_path, CaseUse::Write);
        sqlite3_busy_timeout(writer.handle(), patienceMs);
        Transaction transaction(writer, Transaction::Mode::Write);
        Statement update = writer.prepare("UPDATE bundle_file SET scan_key = ?, scan = ? WHERE id = ?");
        for (const auto& [file, scan] : scans)
            update.with(scan.key, Blob{scan.bytes}, file).run();
        transaction.commit();
    });
}

std::vector<std::string> Case::datasetKinds() const
{
    const std::scoped_lock lock(m_fileMutex);
    std::set<std::string> kinds;
    Statement row = m_database.prepare("SELECT source, kind FROM dataset");
    while (row.next()) {
        if (std::ranges::binary_search(m_sources, row.integer(0), {}, &StoredSource::id))
            kinds.insert(row.text(1));
    }
    return {kinds.begin(), kinds.end()};
}

std::vector<StoredDataset> Case::datasets(const std::string& kind) const
{
    const std::scoped_lock lock(m_fileMutex);
    std::vector<StoredDataset> datasets;
    std::map<std::string, std::shared_ptr<const DatasetSchema>> schemas; // A thousand ranks have one.

    Statement row = m_database.prepare(
        "SELECT id, source, columns, row_count, block_count FROM dataset WHERE kind = ? ORDER BY source");
    row.with(kind);
    while (row.next()) {
        if (!std::ranges::binary_search(m_sources, row.integer(1), {}, &StoredSource::id))
            continue; // It came after the case was opened.

        std::shared_ptr<const DatasetSchema>& schema = schemas[row.text(2)];
        if (!schema)
            schema = decoded([&] { return schemaOfDataset(kind, row.bytes(2)); });
        datasets.push_back({.id = row.integer(0),
                            .source = static_cast<CaptureId>(row.integer(1)),
                            .schema = schema,
                            .rowCount = row.integer(3),
                            .blockCount = row.integer(4)});
    }
    return datasets;
}

std::vector<std::vector<Cell>> Case::datasetRows(const StoredDataset& dataset, std::int64_t block) const
{
    std::string frame;
    {
        const std::scoped_lock lock(m_fileMutex);
        Statement row = m_database.prepare("SELECT frame FROM dataset_block WHERE dataset = ? AND number = ?");
        if (!row.with(dataset.id, block).next())
            throw changedCase(m_path);
        frame = row.text(0);
    }
    return decoded([&] { return decodeDatasetBlock(frame, dataset.schema->columns.size()); });
}

BlockCache::Pointer Case::load(const BlockKey& key) const
{
    if (BlockCache::Pointer cached = m_cache.find(key))
        return cached;

    auto block = std::make_shared<const DecodedBlock>(readBlock(key));
    m_cache.insert(key, block);
    return block;
}

std::vector<StringId> Case::sliceNames(const BlockKey& key) const
{
    const std::string frame = readFrame(key);
    return decoded([&] { return BarBlock::decodeNames(decompress(frame)); });
}

DecodedBlock Case::readBlock(const BlockKey& key) const
{
    const std::string frame = readFrame(key);
    return decoded([&] { return decodeBlock(key.part, frame); });
}

std::string Case::readFrame(const BlockKey& key) const
{
    if (const auto preview = m_previews.find(key.capture); preview != m_previews.end())
        return preview->second->blocks->frameOf(key.part, key.number);

    const std::scoped_lock lock(m_fileMutex);
    if (!m_selectFrame.with(key.capture, key.part, key.number).next())
        throw changedCase(m_path);

    std::string frame = m_selectFrame.text(0);
    m_selectFrame.with(); // Lets go of the file, so that writers can commit.
    return frame;
}

} // namespace faultline::inline cases

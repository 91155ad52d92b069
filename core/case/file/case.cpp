#include "core/case/file/case.h"

#include "core/base/bytes.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/json_records.h"

#include <algorithm>
#include <utility>

namespace faultline {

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

/// Captures of one rank may lie in folders of one name, as those of the roles of an RL job do. Each then gets the
/// folder above it too.
void tellLabelsApart(std::vector<Capture>& captures, const std::vector<StoredSource>& sources)
{
    std::map<std::pair<std::optional<std::int64_t>, std::string>, std::vector<Capture*>> namesakes;
    for (Capture& capture : captures)
        namesakes[{capture.rank, capture.label}].push_back(&capture);

    for (const auto& [name, group] : namesakes) {
        for (Capture* capture : group.size() > 1 ? std::span(group) : std::span<Capture* const>()) {
            const auto source = std::ranges::lower_bound(sources, capture->id, {}, &StoredSource::id);
            const std::size_t at = source->path.rfind('/' + capture->label);
            if (at != std::string::npos && at > 0)
                capture->label = Path(source->path.substr(0, at)).filename() / capture->label;
        }
    }
}

} // namespace

std::vector<StoredSource> readSources(const Database& caseFile)
{
    std::vector<StoredSource> sources;
    Statement row =
        caseFile.prepare("SELECT id, kind, path, origin, fingerprint, synthetic, report FROM source ORDER BY id");
    while (row.next()) {
        sources.push_back({{.kind = static_cast<SourceKind>(row.integer(1)),
                            .path = row.text(2),
                            .origin = row.text(3),
                            .fingerprint = row.text(4),
                            .isSynthetic = row.integer(5) != 0,
                            .report = fromJson<ImportReport>(row.bytes(6))},
                           checkedId(row.integer(0))});
        checkStored(sources.back().kind <= SourceKind::Summary &&
                    std::ranges::all_of(sources.back().report,
                                        [](const ImportNote& note) { return note.severity <= Severity::Error; }));
    }
    return sources;
}

Message Capture::title() const
{
    return rank ? msg("Rank %1").with(*rank) : verbatim(label);
}

template<typename Decode>
auto Case::decoded(const Decode& decode) const
{
    const auto damaged = [this](const Message& cause) {
        return Error(msg("%1: the case is damaged (%2). Copy it again, or import its sources into a new case. Keep "
                         "this file if it has notes.")
                         .with(m_path.string(), cause));
    };
    try {
        return decode();
    } catch (const AccessError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const Error& failure) {
        throw damaged(failure.message());
    } catch (const std::exception& error) {
        throw damaged(verbatim(error.what()));
    }
}

Result<CasePointer> Case::open(const Path& path, std::size_t cacheBytes)
{
    return attempt([&] { return CasePointer(new Case(path, openCaseFile(path), cacheBytes)); });
}

CasePointer Case::inMemory(Database written)
{
    return CasePointer(new Case({}, std::move(written), defaultCacheBytes));
}

Case::Case(Path path, Database database, std::size_t cacheBytes)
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
    tellLabelsApart(m_captures, m_sources);
    for (const Capture& capture : m_captures)
        m_capturesById[capture.id] = &capture;
}

void Case::readCaptures()
{
    Statement row =
        m_database.prepare("SELECT id, label, host, rank, chip, first_ns, last_ns, slices, properties, block_index"
                           " FROM capture ORDER BY rank NULLS LAST, slices = 0, first_ns, id");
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
        capture.index = CaptureIndex::decode(row.bytes(9));
        readTracks(capture);
        readSteps(capture);
    }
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
    checkStored(capture.tracks.size() == capture.index.tracks.size());
}

void Case::readSteps(Capture& capture) const
{
    Statement row = m_database.prepare("SELECT number, start_ns, end_ns FROM step WHERE capture = ? ORDER BY start_ns");
    for (row.with(capture.id); row.next();)
        capture.steps.push_back({row.integer(0), checkedRange(row.integer(1), row.integer(2))});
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
    return row.with(key).next() ? row.optionalText(0) : std::nullopt;
}

std::vector<Bundle> Case::bundles() const
{
    std::vector<Bundle> bundles;
    for (const StoredSource& source : m_sources) {
        if (source.kind != SourceKind::Logs && source.kind != SourceKind::Text)
            continue;

        std::unique_lock lock(m_fileMutex);
        const std::string frame = [&] {
            Statement row = m_database.prepare("SELECT facts FROM source LEFT JOIN bundle USING (id) WHERE id = ?");
            if (!row.with(source.id).next())
                throw changedCase(m_path);
            return row.text(0);
        }();
        lock.unlock();
        bundles.push_back(decoded([&] { return fromJson<Bundle>(decompress(frame)); }));
        bundles.back().source = source.id;
    }
    return bundles;
}

std::vector<std::uint32_t> Case::blockNumbers(CaptureId source, Part part) const
{
    const std::scoped_lock lock(m_fileMutex);
    std::vector<std::uint32_t> numbers;
    Statement row = m_database.prepare("SELECT number FROM block WHERE source = ? AND part = ? ORDER BY number");
    for (row.with(source, part); row.next();)
        numbers.push_back(static_cast<std::uint32_t>(row.integer(0)));
    return numbers;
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
    const std::scoped_lock lock(m_fileMutex);
    if (!m_selectFrame.with(key.capture, key.part, key.number).next())
        throw changedCase(m_path);

    std::string frame = m_selectFrame.text(0);
    m_selectFrame.with(); // Lets go of the file, so that writers can commit.
    return frame;
}

} // namespace faultline

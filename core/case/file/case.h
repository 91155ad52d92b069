#pragma once

#include "core/base/path.h"
#include "core/base/result.h"
#include "core/base/sqlite/sqlite.h"
#include "core/case/blocks/block_cache.h"
#include "core/case/blocks/capture_index.h"
#include "core/case/blocks/encoded_capture.h"
#include "core/case/file/case_rows.h"
#include "core/case/model/bundle.h"
#include "core/case/model/source.h"

#include <functional>
#include <map>
#include <memory>
#include <set>

namespace faultline::inline cases {

struct Capture : CaptureInfo {
    CaptureId id = 0;
    std::vector<Track> tracks; ///< In display order.
    CaptureIndex index;
    bool isPreview = false; ///< It is still being read. It has only some of its slices, and no arguments or links.

    bool isOfJob() const { return !properties.contains(besideJobProperty); }

    /// "Rank 3", or the label if the rank is not known.
    Message title() const;
};

struct StoredDataset {
    std::int64_t id = 0;
    CaptureId source = 0;
    std::shared_ptr<const DatasetSchema> schema;
    std::int64_t rowCount = 0;
    std::int64_t blockCount = 0;
};

/// Some of the slices of a source that is still being read.
struct CapturePreview {
    Source source;
    std::shared_ptr<const EncodedCapture> capture;
};

/// How far an import into a case has come.
struct PartialCase {
    Path path;
    std::set<std::string> wholeOrigins; ///< The file may hold other sources too, which are about to be replaced.
    std::vector<CapturePreview> previews;
};

/// What a case file held when it was opened. It never changes, and any thread may use it.
/// Reads that meet a damaged file throw a `Error` that names it.
class Case {
public:
    static constexpr std::size_t defaultCacheBytes = std::size_t{96} << 20;

    /// Reads the small tables and no blocks.
    static Result<std::shared_ptr<const Case>> open(const Path& path, std::size_t cacheBytes = defaultCacheBytes);

    static Result<std::shared_ptr<const Case>> open(const PartialCase& partial);

    /// What a `CaseWriter` has written to memory.
    static std::shared_ptr<const Case> inMemory(Database written);

    /// Empty if it is in memory.
    const Path& path() const { return m_path; }

    /// An import is still adding to it, so nothing may be concluded from it.
    bool isPartial() const { return m_isPartial; }

    bool hasPreviews() const { return !m_previews.empty(); }

    const std::vector<StoredSource>& sources() const { return m_sources; }

    /// By rank, then by start.
    const std::vector<Capture>& captures() const { return m_captures; }

    const Capture* findCapture(CaptureId id) const;
    const Capture& capture(CaptureId id) const;

    const Track& track(TrackId id) const { return capture(id.capture).tracks.at(id.index); }

    std::vector<TrackId> tracksWhere(const std::function<bool(const Track&)>& isWanted) const;
    std::optional<TimeRange> time() const;
    std::int64_t sliceCount() const;
    bool isSynthetic() const;
    ImportReport importReport() const;

    /// What the user chose for this case. Read from the file on each call.
    std::optional<std::string> setting(const std::string& key) const;

    /// The files of each source of logs. Read from the file on each call.
    std::vector<Bundle> bundles() const;
    /// Whole lines, with their line ends. It leaves the cache alone.
    std::string logText(CaptureId source, const TextPiece& piece) const;

    /// What a search with this key has found in the file, if the case still has that.
    std::optional<std::string> cachedScan(const BundleFile& file, const std::string& key) const;
    /// Keeps results by the ids of their files. A case that is read-only, busy or of an earlier format goes without.
    void cacheScans(const std::map<std::int64_t, CachedScan>& scans) const;

    /// Sorted. These three read from the file on each call; `datasets.h` has handier ways.
    std::vector<std::string> datasetKinds() const;
    std::vector<StoredDataset> datasets(const std::string& kind) const;
    std::vector<std::vector<Cell>> datasetRows(const StoredDataset& dataset, std::int64_t block) const;

    /// Reads the block unless it is cached.
    BlockCache::Pointer load(const BlockKey& key) const;

    template<typename Block>
    std::shared_ptr<const Block> block(const BlockKey& key) const
    {
        const BlockCache::Pointer decoded = load(key);
        return {decoded, &std::get<Block>(*decoded)};
    }

    /// For a pass over more than the cache holds, which would only push out what is in use.
    template<typename Block>
    Block uncachedBlock(const BlockKey& key) const
    {
        return std::get<Block>(readBlock(key));
    }

    /// The names in a block of slices, which is quicker than all of it. It leaves the cache alone.
    std::vector<StringId> sliceNames(const BlockKey& key) const;

    /// Never waits for the file: null unless the block is cached.
    template<typename Block>
    std::shared_ptr<const Block> cachedBlock(const BlockKey& key) const
    {
        const BlockCache::Pointer decoded = m_cache.find(key);
        return {decoded, std::get_if<Block>(decoded.get())};
    }

    std::size_t cachedBytes() const { return m_cache.bytesHeld(); }

private:
    Case(Path path, Database database, std::size_t cacheBytes, const PartialCase* partial = nullptr);

    void takePartial(const PartialCase& partial);
    void readCaptures();
    void readTracks(Capture& capture) const;
    DecodedBlock readBlock(const BlockKey& key) const;
    std::string readFrame(const BlockKey& key) const;

    /// Runs `decode`, and says in any error that this file is damaged.
    template<typename Decode>
    auto decoded(const Decode& decode) const;

    Path m_path;
    mutable std::mutex m_fileMutex;
    Database m_database;
    mutable Statement m_selectFrame;
    mutable BlockCache m_cache;
    std::vector<StoredSource> m_sources;
    std::vector<Capture> m_captures;
    std::unordered_map<CaptureId, const Capture*> m_capturesById;
    bool m_isPartial = false;
    std::map<CaptureId, std::shared_ptr<const EncodedCapture>> m_previews;
};

using CasePointer = std::shared_ptr<const Case>;

} // namespace faultline::inline cases

#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/sqlite/sqlite.h"
#include "core/case/blocks/encoded_capture.h"
#include "core/case/file/case.h"
#include "core/case/model/bundle.h"
#include "core/case/model/source.h"

#include <map>
#include <optional>
#include <set>
#include <span>

namespace faultline::inline cases {

/// Everything that one source adds to a case.
struct ImportedSource {
    Source source;
    std::optional<EncodedCapture> capture;
    std::vector<EncodedDataset> datasets;

    /// A file of the bundle that has an `id` is in the case already. It moves here with its text.
    std::optional<Bundle> bundle;
    std::shared_ptr<const BlockBuffer> logText; ///< Of the other files.
    std::vector<CachedScan> scans;              ///< One for each file, or none at all.

    /// Null if it has none.
    std::shared_ptr<const BlockBuffer> blocks() const { return capture ? capture->blocks : logText; }

    bool isEmpty() const { return !capture && !bundle && datasets.empty(); }
};

/// Adds to a case file. A source appears in one transaction, so a killed writer leaves whole sources only.
/// Errors are thrown as a `Error`.
class CaseWriter {
public:
    explicit CaseWriter(const Path& path);

    explicit CaseWriter(Database emptyCase) : m_database(std::move(emptyCase)) {}

    Database release() && { return std::move(m_database); }

    /// The fingerprint of each source in the case, by origin.
    std::map<std::string, std::string> fingerprints() const;

    /// Replaces the source of the same origin, if there is one.
    void put(const ImportedSource& imported, const Progress& progress = {});

    /// Writes the blocks that the next source to be `put` has so far, if they are at least `leastBytes`. Nobody sees
    /// them before then, and a later writer removes them if that never happens. They make way if another source comes.
    void writeAhead(const std::shared_ptr<const BlockBuffer>& blocks, std::uint64_t leastBytes);

    /// Removes what was written ahead. It does not throw.
    void abandonAhead();

    void remove(const std::string& origin);
    /// Gives a source another origin, unless another process has replaced it meanwhile.
    void setAside(const std::string& origin, const std::string& fingerprint, const std::string& newOrigin);

    std::vector<StoredSource> sources() const { return readSources(m_database); }

    /// Equal for two imports of the same profile, wherever its files lay. Empty for a source of another kind.
    std::string contentKeyOf(const StoredSource& source) const;

    /// The names of the files in a source of logs.
    std::vector<std::string> filesOf(const StoredSource& logs) const;

    /// Drops all other files from a source of logs, with what was found in them.
    void keepOnlyFiles(const StoredSource& logs, const std::set<std::string>& names);

    /// Nothing removes the setting.
    void setSetting(const std::string& key, const std::optional<std::string>& value);

    /// Copies the sources of another case that this one lacks, without decoding them. Returns the origins of all.
    /// Machines may share their name and paths, so a source replaces neither one of `kept` nor another recording.
    std::vector<std::string> copyFrom(const Path& otherCase, const std::set<std::string>& kept = {});

private:
    /// A source whose blocks are written in several transactions.
    struct Unfinished {
        std::int64_t id = 0;
        std::shared_ptr<const BlockBuffer> blocks;
        std::size_t writtenCount = 0;
        std::uint64_t writtenBytes = 0;
    };

    std::int64_t beginSource();
    void continueWith(const std::shared_ptr<const BlockBuffer>& blocks);
    void writeNextBatch();
    void finishSource(std::int64_t source, const ImportedSource& imported);
    bool holds(const Source& source) const;
    void removeAbandonedSources();
    void insertAllButBlocks(std::int64_t id, const ImportedSource& imported);
    void insertCapture(std::int64_t id, const EncodedCapture& capture);

    Unfinished insertBatch(Unfinished source);
    void moveStoredFiles(std::int64_t id, Bundle& bundle);
    void copySource(const Database& other, const StoredSource& stored);

    Database m_database;
    std::optional<Unfinished> m_unfinished;
};

} // namespace faultline::inline cases

#pragma once

#include "core/base/sqlite/sqlite.h"
#include "core/case/blocks/dataset.h"
#include "core/case/model/bundle.h"
#include "core/case/model/capture.h"
#include "core/case/model/source.h"

#include <optional>
#include <span>
#include <vector>

namespace faultline::inline cases {

// The rows of a case's small tables, to and from their records. Transactions are the caller's.

struct StoredSource : Source {
    CaptureId id = 0; ///< A capture has the id of its source.
};

/// Runs `read`, and says in any error that this case is damaged. A lock or a full disk is no damage.
template<typename Read>
auto readingCase(const std::string& path, const Read& read)
{
    const auto damaged = [&](const Message& cause) {
        return Error(msg("%1: the case is damaged (%2). Copy it again, or import its sources into a new case. Keep "
                         "this file if it has notes.")
                         .with(path, cause));
    };

    try {
        return read();
    } catch (const AccessError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const Error& error) {
        throw damaged(error.message());
    } catch (const std::exception& error) {
        throw damaged(verbatim(error.what()));
    }
}

/// Those that are whole, by id.
std::vector<StoredSource> readSources(const Database& caseFile);
/// With `id`, it fills in or replaces the row of that id. Returns the id.
std::int64_t insertSource(Database& caseFile, const Source& source, std::optional<std::int64_t> id = {});

/// They become one value, since a row for each would slow down the opening of a case of many ranks.
void insertSteps(Database& caseFile, std::int64_t capture, std::vector<Step> steps);

/// From `step_list.steps`, by start. That is empty for a capture without a row.
std::vector<Step> decodeSteps(std::string_view frame);

Bundle readBundle(const Database& caseFile, CaptureId source);
/// `scans` has one entry for each file, or none at all.
void insertBundle(Database& caseFile, std::int64_t source, const Bundle& bundle, std::span<const CachedScan> scans);
void putFaultsWithFiles(Database& caseFile, std::int64_t source, const std::vector<Fault>& faults);

void insertDataset(Database& caseFile, std::int64_t source, const EncodedDataset& dataset);

} // namespace faultline::inline cases

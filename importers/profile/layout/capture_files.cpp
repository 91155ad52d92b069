#include "importers/profile/layout/capture_files.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/profile/layout/sidecars.h"

#include <algorithm>
#include <map>
#include <set>

// A profiler writes the same events several times over, and each must be read once:
//
//   worker_ascend_pt/
//     ASCEND_PROFILER_OUTPUT/trace_view.json              read
//     ASCEND_PROFILER_OUTPUT/kernel_details.csv           read, into the same capture
//     ASCEND_PROFILER_OUTPUT/kernel_details - Copy.csv    skipped as a repeat
//     PROF_000001/mindstudio_profiler_output/...          skipped as an inner export of this capture
//
// Files are first sorted by the folder of their capture. In each folder, those that the profiler named or placed form
// one set, without older exports and repeats. Any other file is a capture of its own, but for a table whose name has
// the rank of exactly one such capture. The report tells of what was skipped.

namespace faultline::importers {

namespace {

namespace fs = std::filesystem;
using ExportFiles = std::vector<ExportFile>;

/// `<stem>[_slice_<n>][_<time>].<type>[.gz]`
struct ExportName {
    explicit ExportName(const Path& file)
    {
        static const RE2 pattern(R"((.*?)(?:_slice_(\d{1,9}))?(?:_(\d{14}))?(\.[a-z]+)(?:\.gz|\.zst)?)");
        std::string sliceText;
        std::string type;
        stem = lowerCase(file.filename().string());
        if (RE2::FullMatch(std::string(stem), pattern, &stem, &sliceText, &time, &type))
            stem += type;
        slice = parseInteger(sliceText);
    }

    std::string stem; ///< With the type.
    std::optional<std::int64_t> slice;
    std::string time;
};

void noteRepeats(const ExportFiles& files, const Message& cause, ImportReport& report)
{
    if (!files.empty())
        report.push_back(noteOnMany(Severity::Note, files.front().name, cause, files.size()));
}

/// Moves the files that pass the test out of the list.
template<typename Test>
ExportFiles takeFiles(ExportFiles& files, const Test& test)
{
    const auto taken = std::ranges::stable_partition(files, std::not_fn(test));
    ExportFiles result(taken.begin(), taken.end());
    files.erase(taken.begin(), taken.end());
    return result;
}

/// A new export leaves the old one in place. What stays is in the order of its slices.
ExportFiles takeOlderExports(ExportFiles& files)
{
    const auto newestFirst = [](const ExportFile& file) { return ExportName(file.path).time; };
    std::ranges::stable_sort(files, std::greater(), newestFirst);

    std::map<std::string, bool> isSliced;
    std::set<std::pair<std::string, std::optional<std::int64_t>>> seen;
    std::set<Path> older;
    for (const ExportFile& file : files) {
        const ExportName name(file.path);
        const bool isNewestSliced = isSliced.emplace(name.stem, name.slice.has_value()).first->second;
        const bool isFirstOfItsName = seen.emplace(name.stem, name.slice).second;
        if (isNewestSliced != name.slice.has_value() || !isFirstOfItsName)
            older.insert(file.path);
    }

    std::ranges::sort(files, {},
                      [](const ExportFile& file) { return std::pair(ExportName(file.path).slice, file.path); });
    return takeFiles(files, [&](const ExportFile& file) { return older.contains(file.path); });
}

bool isWholeTrace(const ExportFile& file)
{
    static const RE2 pattern(R"((trace_view|msprof(_\d+)*)\.json)");
    return file.type == ExportType::Trace && RE2::FullMatch(ExportName(file.path).stem, pattern);
}

CaptureFiles captureOfLoneFile(const ExportFile& file)
{
    CaptureFiles capture{file};
    if (file.type == ExportType::Database)
        capture.database = file;

    else if (file.type == ExportType::Trace)
        capture.traces = {file};
    else
        capture.tables = {file};
    return capture;
}

bool hasStem(const ExportFiles& files, std::string_view stem)
{
    return std::ranges::any_of(files, [&](const ExportFile& file) { return ExportName(file.path).stem == stem; });
}

/// Partial traces beside a whole one, and a user's copies such as "kernel_details - Copy.csv".
ExportFiles takeRepeats(ExportFiles& files)
{
    const bool hasWholeTrace = std::ranges::any_of(files, isWholeTrace);
    const bool hasMstxTable = hasStem(files, "msprof_tx.csv"); // Unlike its JSON, it has the device's times.
    std::vector<std::string> originals;
    for (const ExportFile& file : files) {
        if (file.type == ExportType::Table && hasVendorName(file.path))
            originals.push_back(Path(ExportName(file.path).stem).stem());
    }

    return takeFiles(files, [&](const ExportFile& file) {
        const std::string stem = ExportName(file.path).stem;
        if (file.type == ExportType::Trace)
            return hasWholeTrace ? !isWholeTrace(file) : hasMstxTable && stem == "msprof_tx.json";
        return !hasVendorName(file.path) &&
               std::ranges::any_of(originals, [&](const std::string& original) { return contains(stem, original); });
    });
}

void noteMissingSlice(CaptureFiles& capture)
{
    std::int64_t expected = 0;
    for (const InputPath& trace : capture.traces) {
        const std::optional<std::int64_t> slice = ExportName(trace.path).slice;
        if (!slice)
            continue;
        if (*slice != expected) {
            capture.lacksSlices = true;
            capture.report.push_back({Severity::Warning, trace.name,
                                      msg("slice %1 of this trace is missing, so events are too.").with(expected)});
            return;
        }
        ++expected;
    }
}

/// The files that one profiler wrote into a folder, with at most one database.
CaptureFiles captureOfSet(const Path& folder, ExportFiles files)
{
    // A part of the folder is a source of its own, so that importing it replaces nothing.
    const auto named = std::ranges::find_if(files, &ExportFile::isNamed);
    const bool isPart = named != files.end() && !hasStem(files, "trace_view.json");
    CaptureFiles capture{isPart ? *named : files.front().relative(folder)};
    noteRepeats(takeRepeats(files),
                msg("skipped: it repeats another file of this capture. To read it, open it by itself."),
                capture.report);

    for (const ExportFile& file : files) {
        if (file.type == ExportType::Database)
            capture.root = capture.database.emplace(file);
        else if (file.type == ExportType::Trace)
            capture.traces.push_back(file);
        else
            capture.tables.push_back(file);
    }
    noteMissingSlice(capture);
    return capture;
}

/// Files that were gathered from several ranks and renamed go together by the rank in their names.
void addLoneFiles(ExportFiles files, std::vector<CaptureFiles>& captures)
{
    std::map<std::optional<std::int64_t>, std::vector<std::size_t>> capturesOfRank;
    const ExportFiles tables = takeFiles(files, [](const ExportFile& file) {
        return file.type != ExportType::Trace && file.type != ExportType::Database;
    });
    for (const ExportFile& file : files) {
        capturesOfRank[rankInFileName(file.path)].push_back(captures.size());
        captures.push_back(captureOfLoneFile(file));
    }

    for (const ExportFile& table : tables) {
        const std::optional<std::int64_t> rank = rankInFileName(table.path);
        if (rank && capturesOfRank[rank].size() == 1)
            captures[capturesOfRank[rank].front()].tables.push_back(table);
        else
            captures.push_back(captureOfLoneFile(table));
    }
}

void addCapturesOfFolder(const Path& folder, ExportFiles files, std::vector<CaptureFiles>& captures)
{
    const auto isDatabase = [](const ExportFile& file) { return file.type == ExportType::Database; };
    ExportFiles set = takeFiles(files, [&](const ExportFile& file) {
        return hasOwnFolder(file.path) || (hasVendorName(file.path) && !isDatabase(file));
    });
    const ExportFiles older = takeOlderExports(set);

    if (std::ranges::count_if(set, isDatabase) > 1)
        std::ranges::move(takeFiles(set, isDatabase), std::back_inserter(files));
    else if (std::ranges::none_of(set, isDatabase) && std::ranges::count_if(files, isDatabase) == 1)
        set.push_back(takeFiles(files, isDatabase).front());

    if (!set.empty())
        captures.push_back(captureOfSet(folder, std::move(set)));
    addLoneFiles(std::move(files), captures);
    noteRepeats(
        older,
        msg("skipped: another export of the same capture is read in its place. To read this one, open it by itself."),
        captures.back().report);
}

/// A `PROF_*` folder inside a framework's capture is that capture again, and so are its devices' folders.
std::optional<Path> outerCaptureOf(const Path& folder, const std::map<Path, ExportFiles>& folders)
{
    const auto isEventFile = [](const ExportFile& file) {
        return hasOwnFolder(file.path) && file.type != ExportType::ResultDatabase &&
               file.type != ExportType::ResultJson;
    };
    std::optional<Path> outermost;
    bool isOfMsprof = isMsprofFolder(folder);
    for (Path outer = folder.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
        isOfMsprof |= isMsprofFolder(outer);
        if (const auto found = folders.find(outer);
            isOfMsprof && found != folders.end() && std::ranges::any_of(found->second, isEventFile))
            outermost = outer;
    }
    return outermost;
}

} // namespace

std::vector<InputPath> CaptureFiles::all() const
{
    std::vector<InputPath> files = traces;
    if (database)
        files.insert(files.begin(), *database);
    files.insert(files.end(), tables.begin(), tables.end());
    return files;
}

std::vector<CaptureFiles> groupIntoCaptures(const std::vector<ExportFile>& exports)
{
    std::map<Path, ExportFiles> folders;
    std::vector<Path> order;
    std::set<Path> seen;
    for (const ExportFile& file : exports) {
        ExportFiles& files = folders[captureFolderOf(file.path)];
        if (files.empty())
            order.push_back(captureFolderOf(file.path));
        if (seen.insert(file.path).second)
            files.push_back(file);
    }

    std::map<Path, ExportFiles> inner;
    std::erase_if(order, [&](const Path& folder) {
        const std::optional<Path> outer = outerCaptureOf(folder, folders);
        if (outer)
            std::ranges::copy(folders[folder], std::back_inserter(inner[*outer]));
        return outer.has_value();
    });

    std::vector<CaptureFiles> captures;
    for (const Path& folder : order) {
        addCapturesOfFolder(folder, folders[folder], captures);
        noteRepeats(inner[folder],
                    msg("skipped: another export of the same capture is read in its place. To read this one, open it "
                        "by itself."),
                    captures.back().report);
    }
    return captures;
}

bool hasVendorName(const Path& file)
{
    static const RE2 pattern(
        R"((trace_view|msprof(_tx)?|communication(_matrix|_group)?|cluster_communication(_matrix)?)(_\d+){0,3}\.json|)"
        R"((kernel_details|(cluster_)?step_trace_time|operator_(details|memory)|memory_record|npu_module_mem|l2_cache|static_op_mem)\.csv|)"
        R"((op_summary|(op|api)_statistic|msprof_tx)(_\d+){0,3}\.csv|(analysis|cluster_analysis|communication_analyzer)\.db)");
    return RE2::FullMatch(ExportName(file).stem, pattern);
}

} // namespace faultline::importers

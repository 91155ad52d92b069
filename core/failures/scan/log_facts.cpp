#include "core/failures/scan/log_facts.h"

#include "core/base/parallel.h"
#include "core/base/path.h"
#include "core/failures/aicore/reading/fault_grouping.h"
#include "core/failures/logs/dialects.h"
#include "core/failures/scan/device_clues.h"
#include "core/failures/scan/log_scanner.h"
#include "core/failures/scan/namesakes.h"
#include "core/failures/scan/scan_cache.h"
#include "core/failures/scan/small_reports.h"

#include <set>
#include <tuple>

namespace faultline::failures {

namespace {

LogContent searchStoredLog(const Case& source, CaptureId owner, const BundleFile& file, const LineSieve& sieve,
                           RecordBudget& budget, const Progress& progress)
{
    const std::string start = source.logText(owner, file.pieces.front());
    if (const std::optional<ReportKind> report =
            reportKindOf(file.name, std::string_view(start).substr(0, reportHeadSize));
        report && file.pieces.size() == 1) {
        LogContent content{.origin = file.origin, .file = file.name};
        readReport(*report, file.name, start, content);
        return content;
    }

    LogScanner scanner(file.name, start, sieve.catalogue(), budget);
    for (const TextPiece& piece : file.pieces) {
        progress.throwIfCancelled();
        scanner.addLines(sieve.sift(source.logText(owner, piece)));
    }
    return scanner.finish();
}

/// Syslog and many loggers leave the year out. The other logs may tell it.
void completeYears(std::vector<LogContent>& contents)
{
    std::optional<Nanos> latest;
    for (const LogContent& content : contents) {
        if (content.clocks)
            latest = std::max(latest, std::optional(content.clocks->end));
        for (const LogRecord& record : content.records) {
            if (!content.clocks)
                latest = std::max({latest, parseClock(record.clue.time), parseClock(record.clue.field("loggedTime"))});
        }
    }

    for (LogContent& content : contents) {
        for (LogRecord& record : content.records) {
            record.clue.time = withYear(record.clue.time, latest);
            if (const auto logged = record.clue.fields.find("loggedTime"); logged != record.clue.fields.end())
                logged->second = withYear(logged->second, latest);
        }
    }
}

/// A bundle of asys is a host of its own, unless it lies in a host's folder of a collection. Returns the new origins.
std::map<std::string, std::string> hostFoldersOfBundles(const std::vector<BundleFile>& files)
{
    std::set<std::string> hostFolders;
    for (const BundleFile& file : files) {
        if (file.name.starts_with(file.origin + "/environment_check/") ||
            file.name.starts_with(file.origin + "/process_log/"))
            hostFolders.insert(file.origin);
    }
    std::map<std::string, std::string> moves;
    for (const BundleFile& file : files) {
        const std::string parent = file.origin.substr(0, file.origin.rfind("/asys_output_"));
        if (parent != file.origin && hostFolders.contains(parent))
            moves[file.origin] = parent;
    }
    return moves;
}

void joinBundlesToHosts(std::vector<BundleFile>& files, std::vector<LogContent>& contents)
{
    const std::map<std::string, std::string> moves = hostFoldersOfBundles(files);
    if (moves.empty())
        return;
    const auto move = [&moves](std::string& origin) {
        if (const auto found = moves.find(origin); found != moves.end())
            origin = found->second;
    };
    for (BundleFile& file : files)
        move(file.origin);
    for (LogContent& content : contents) {
        move(content.origin);
        for (LogRecord& record : content.records)
            move(record.clue.origin);
    }
}

bool liesInVendorFolder(const std::string& log)
{
    return originOfLog(log) != Path(log).parent_path().string();
}

/// The origins of the CANN logs that lie where the vendor's tools put them, by digest.
std::map<std::string, std::string> originsOfFiledLogs(const std::vector<Bundle>& bundles)
{
    std::map<std::string, std::string> origins;
    for (const Bundle& bundle : bundles) {
        for (const BundleFile& file : bundle.files) {
            const bool isCannLog = file.role == FileRole::HostLog || file.role == FileRole::DeviceLog;
            if (isCannLog && !file.digest.empty() && liesInVendorFolder(file.name))
                origins.try_emplace(file.digest, originOfLog(file.name));
        }
    }
    return origins;
}

/// A copy that a user has put aside is still a log of its host. As a host of its own, it would double the process.
void joinCopyToHost(BundleFile& file, LogContent& content, const std::map<std::string, std::string>& filedOrigins)
{
    const auto original = filedOrigins.find(file.digest);
    if (original == filedOrigins.end() || liesInVendorFolder(file.name))
        return;

    file.origin = original->second;
    content.origin = file.origin;
    for (LogRecord& record : content.records)
        record.clue.origin = file.origin;
}

void takeEvidenceFromFiles(Fault& fault, const Fault& stored)
{
    fault.dumpFile = stored.dumpFile;
    fault.dumpedTensors = stored.dumpedTensors;
    fault.metadata = stored.metadata;
    fault.source = stored.source;
    fault.graphNodes = stored.graphNodes;
    if (fault.loggedTensors.empty())
        fault.loggedTensors = stored.loggedTensors;
    if (!fault.op)
        fault.op = stored.op;
}

/// A stored fault that the logs no longer give, such as one known by its dump alone, is added as it is.
void addEvidenceFromFiles(std::vector<Fault>& faults, const std::vector<Fault>& faultsWithFiles)
{
    const auto keyOf = [](const Fault& fault) { return std::tuple(fault.pid, fault.stream, fault.task, fault.time); };
    const auto fileOf = [](const Fault& fault) {
        return fault.clues.empty() ? std::string() : fault.clues.front().line.file;
    };

    std::multimap<decltype(keyOf(Fault())), std::size_t> waiting;
    for (std::size_t index = 0; index < faults.size() && !faultsWithFiles.empty(); ++index)
        waiting.emplace(keyOf(faults[index]), index);

    for (const Fault& stored : faultsWithFiles) {
        const auto [first, last] = waiting.equal_range(keyOf(stored));
        const auto same = std::find_if(first, last, [&](const auto& entry) {
            const Fault& fault = faults[entry.second];
            return fault.origin == stored.origin || fileOf(fault) == fileOf(stored);
        });

        if (same != last) {
            takeEvidenceFromFiles(faults[same->second], stored);
            waiting.erase(same);
        } else if (!stored.clues.empty()) {
            faults.push_back(stored);
        }
    }
}

} // namespace

LogContent contentOfStoredLog(const Case& source, CaptureId owner, const BundleFile& file,
                              const CataloguePointer& catalogue, RecordBudget& budget, const Progress& progress,
                              std::optional<CachedScan>& fresh)
{
    if (const std::optional<std::string> cached = source.cachedScan(file, scanKeyOf(*catalogue))) {
        if (Result<LogContent> content = attempt([&] { return decodeScan(*cached, file); }))
            return std::move(*content);
    }

    LogContent content = searchStoredLog(source, owner, file, *LineSieve::of(catalogue), budget, progress);
    fresh = encodeScan(content, *catalogue);
    return content;
}

LogFacts factsOfContents(std::vector<LogContent> contents, const Progress& progress)
{
    completeYears(contents);
    tellProcessesApart(contents);

    LogFacts facts{.faults = groupIntoFaults(contents, progress), .clues = contextClues(contents)};
    attachDeviceClues(facts.faults, facts.clues);
    for (const LogContent& content : contents) {
        facts.ignoredLines += content.ignoredLines;
        facts.isCut = facts.isCut || content.isCut;
    }
    return facts;
}

std::vector<LogFacts> readLogFacts(const Case& source, const CataloguePointer& catalogue, const Progress& progress)
{
    std::vector<Bundle> bundles = source.bundles();
    const std::map<std::string, std::string> filedOrigins = originsOfFiledLogs(bundles);

    std::vector<LogFacts> all;
    for (Bundle& bundle : bundles) {
        std::vector<BundleFile*> logs;
        for (BundleFile& file : bundle.files) {
            if (file.pieces.empty() || !file.isSearched)
                continue;
            file.origin = originOfLog(file.name); // An earlier release knew fewer layouts of folders.
            logs.push_back(&file);
        }

        RecordBudget budget;
        std::vector<LogContent> contents(logs.size());
        std::vector<std::optional<CachedScan>> fresh(logs.size());
        forEachInParallel(logs.size(), availableThreads(), [&](std::size_t log) {
            progress.throwIfCancelled();
            contents[log] =
                contentOfStoredLog(source, bundle.source, *logs[log], catalogue, budget, progress, fresh[log]);
        });

        std::map<std::int64_t, CachedScan> toCache;
        for (std::size_t log = 0; log < logs.size(); ++log) {
            if (fresh[log])
                toCache[logs[log]->id] = std::move(*fresh[log]);
        }
        source.cacheScans(toCache);

        for (std::size_t log = 0; log < logs.size(); ++log)
            joinCopyToHost(*logs[log], contents[log], filedOrigins);
        joinBundlesToHosts(bundle.files, contents);

        LogFacts& facts = all.emplace_back(factsOfContents(std::move(contents), progress));
        addEvidenceFromFiles(facts.faults, bundle.faultsWithFiles);
        facts.source = bundle.source;
        facts.files = std::move(bundle.files);
    }
    return all;
}

} // namespace faultline::failures

#include "core/case/logs/text_kinds.h"
#include "core/failures/scan/log_facts.h"
#include "core/failures/scan/scan_cache.h"
#include "importers/input/archive.h"
#include "importers/logs/evidence_type.h"
#include "importers/logs/fault_files.h"
#include "importers/logs/survey.h"

#include <fmt/ranges.h>

namespace faultline::importers {

// Logs are read in two passes, since archives are streams, and only the logs tell which large files matter and what
// types a dump's tensors have. The first is the survey. The second opens only the files that a fault needs.

namespace {

ImportReport firstOfEachKind(const ImportReport& notes)
{
    std::map<std::string, std::size_t> counts;
    ImportReport firsts;
    for (const ImportNote& note : notes) {
        if (counts[note.text.pattern]++ == 0)
            firsts.push_back(note);
    }
    for (ImportNote& note : firsts) {
        if (const std::size_t more = counts[note.text.pattern] - 1; more > 0)
            note.text = msg("%1 The same is true of %2 more.").with(note.text, more);
    }
    return firsts;
}

EarlierLogs earlierLogsOf(const Source& source, const ReadContext& context)
{
    if (context.caseWithEarlierImport.empty())
        return {};

    // What cannot be taken from the case is read from the files.
    const auto read = [&] {
        EarlierLogs earlier{.source = required(Case::open(context.caseWithEarlierImport))};
        const auto stored = std::ranges::find(earlier.source->sources(), source.origin, &StoredSource::origin);
        for (Bundle& bundle : earlier.source->bundles()) {
            if (stored != earlier.source->sources().end() && bundle.source == stored->id)
                earlier.bundle = std::move(bundle);
        }
        return earlier;
    };
    return attempt(read).value_or(EarlierLogs());
}

void readNeededFiles(const std::vector<Survey>& surveys, FaultFiles& files, Progress& progress, ImportReport& report)
{
    for (const Survey& found : surveys) {
        if (std::ranges::none_of(found.files, [&](const BundleFile& file) { return files.wants(file.name); }))
            continue;

        ImportReport notes;
        forEachFileIn(found.input, progress, notes, [&](InputFile& file) {
            if (files.wants(file.name()))
                files.read(file);
        });
        for (const ImportNote& note : notes) {
            if (files.wants(note.file)) // The fault is judged without it.
                report.push_back({Severity::Warning, note.file, note.text});
        }
    }
    files.finish();
}

std::vector<Fault> faultsWithFiles(std::vector<Survey>& surveys, const std::vector<BundleFile>& files,
                                   Progress& progress, ImportReport& report)
{
    if (std::ranges::none_of(files, [](const BundleFile& file) { return file.pieces.empty(); }))
        return {};

    std::vector<failures::LogContent> contents;
    std::vector<KernelMetadata> kernels;
    for (Survey& found : surveys) {
        std::ranges::move(found.contents, std::back_inserter(contents));
        std::ranges::move(found.kernels, std::back_inserter(kernels));
    }

    std::vector<Fault> faults = failures::factsOfContents(std::move(contents), progress).faults;
    FaultFiles needed(faults, failures::matchFilesToFaults(faults, files, kernels));
    readNeededFiles(surveys, needed, progress, report);
    std::erase_if(faults, [](const Fault& fault) { return !fault.hasEvidenceFromFiles(); });
    return faults;
}

void importLogs(const std::vector<FoundFile>& inputs, const ReadContext& context, ImportedSource& result)
{
    const failures::CataloguePointer catalogue = failures::currentCatalogue();
    const auto text = std::make_shared<BlockBuffer>();
    std::vector<Survey> surveys =
        surveyInputs(inputs, earlierLogsOf(result.source, context), catalogue, context, *text);

    Bundle bundle;
    ImportReport& report = result.source.report;
    ImportReport leftOut;
    bool isRecognised = false;
    bool isCut = false;
    for (const Survey& found : surveys) {
        auto content = found.contents.begin();
        for (const BundleFile& file : found.files) {
            bundle.files.push_back(file);
            result.scans.push_back(file.pieces.empty() ? CachedScan() : failures::encodeScan(*content++, *catalogue));
        }
        for (const failures::LogContent& log : found.contents) {
            isRecognised = isRecognised || log.hasLogLines || !log.records.empty() || !log.reportedFaults.empty() ||
                           log.ignoredLines > 0;
            isCut = isCut || log.isCut;
        }
        std::ranges::copy(found.report, std::back_inserter(report));
        std::ranges::copy(found.leftOut, std::back_inserter(leftOut));
    }
    std::ranges::move(firstOfEachKind(leftOut), std::back_inserter(report));

    bundle.faultsWithFiles = faultsWithFiles(surveys, bundle.files, context.progress, report);
    if (isCut)
        report.push_back({Severity::Error, result.source.path, failures::tooManyRecords()});
    if (bundle.files.empty())
        return;

    if (!isRecognised && bundle.faultsWithFiles.empty()) {
        const auto isNamedLikeLog = [](const BundleFile& file) { return textKindOf(file.name) == TextKind::Log; };
        if (std::ranges::none_of(bundle.files, isNamedLikeLog))
            result.source.kind = sourceKind::text;
        report.push_back({Severity::Note, result.source.path, msg("it holds no Ascend log lines or error messages.")});
    }
    result.bundle = std::move(bundle);
    result.logText = text;
}

/// All logs of one import are one source, since the lines of one fault may lie under several paths.
std::vector<PlannedSource> groupLogs(const std::vector<FoundFile>& files)
{
    std::set<std::string> roots;
    for (const FoundFile& file : files)
        roots.insert(file.root);

    std::set<Path> seen;
    std::vector<FoundFile> inputs;
    for (const FoundFile& file : files) {
        if (seen.insert(file.path).second)
            inputs.emplace_back(file).isNamed = roots.contains(file.name);
    }

    const auto read = [inputs](const ReadContext& context, ImportedSource& result) {
        importLogs(inputs, context, result);
    };
    return {{.path = fmt::to_string(fmt::join(roots, ", ")), .files = {inputs.begin(), inputs.end()}, .read = read}};
}

} // namespace

/// Logs of any kind, and the other files of fault bundles.
Format logsFormat()
{
    return {.id = sourceKind::logs,
            .version = logsFormatVersion,
            .recognises = [](const FileHead& file) { return evidenceTypeOf(file).has_value(); },
            .group = groupLogs,
            .readsArchives = true};
}

} // namespace faultline::importers

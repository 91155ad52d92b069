#include "importers/logs/bundle_import.h"

#include "core/base/parallel.h"
#include "core/base/path.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/failures/aicore/reading/fault_grouping.h"
#include "core/failures/scan/device_clues.h"
#include "core/failures/scan/log_scanner.h"
#include "core/failures/scan/namesakes.h"
#include "core/precision/tensors/exception_dump.h"
#include "importers/input/archive.h"
#include "importers/logs/fault_files.h"
#include "importers/logs/kernel_metadata.h"
#include "importers/logs/text_import.h"

#include <algorithm>
#include <numeric>

namespace faultline {
namespace {

/// What the first pass finds in one input, which may be an archive.
struct Survey {
    std::vector<BundleFile> files;
    std::vector<LogContent> contents;
    std::vector<KernelMetadata> kernels;
    ImportReport report;
    std::vector<ImportNote> leftOut; ///< Only the first of each kind in the whole import is named.
};

/// Text that is no log: it is read later, and only if a fault needs it.
std::optional<FileRole> roleOfKernelText(const std::string& name, std::string_view head)
{
    if (name.ends_with(".cce") || name.ends_with("_loc.json"))
        return FileRole::KernelSource;
    if (name.ends_with(".pbtxt") || contains(name, "/ge_proto_") || head.starts_with("graph {"))
        return FileRole::Graph;
    if (name.ends_with(".json") && (contains(head, "\"binFileName\"") || contains(head, "\"kernelName\"")))
        return FileRole::KernelMetadata;
    return std::nullopt;
}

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
            note.text = msg("%1 The same goes for %2 more.").with(note.text, more);
    }
    return firsts;
}

class BundleImporter {
public:
    BundleImporter(const std::vector<InputPath>& inputs, const std::set<std::string>& named, std::size_t threads,
                   Progress& progress)
        : m_inputs(inputs), m_named(named), m_threads(threads), m_progress(progress), m_surveys(inputs.size())
    {}

    void run(ImportedSource& result)
    {
        surveyAll();
        dropPackedCopies();
        Survey all = mergedSurveys();
        tellProcessesApart(all.contents);
        Bundle bundle{.faults = groupIntoFaults(all.contents, m_progress),
                      .clues = contextClues(all.contents),
                      .files = std::move(all.files),
                      .hasErrorLines = true};
        const bool isRecognised = std::ranges::any_of(all.contents, &LogContent::hasLogLines) || !bundle.clues.empty();
        all.contents.clear();

        attachDeviceClues(bundle.faults, bundle.clues);
        readFaultFiles(bundle, all.kernels, all.report);
        if (m_texts.hasReachedLimit()) {
            all.report.push_back({Severity::Error, result.source.path,
                                  msg("more than %1 lines tell of failures, which is the limit. Later ones are in "
                                      "the log viewer, but were not analysed.")
                                      .with(formatCount(maxRecords))});
        }

        result.source.report = std::move(all.report);
        if (bundle.files.empty())
            return;
        if (bundle.faults.empty() && !isRecognised) {
            const auto isNamedLikeLog = [](const BundleFile& file) { return textKindOf(file.name) == TextKind::Log; };
            if (std::ranges::none_of(bundle.files, isNamedLikeLog))
                result.source.kind = SourceKind::Text;
            result.source.report.push_back(
                {Severity::Note, result.source.path, msg("it holds no Ascend log lines or error messages.")});
        }
        result.bundle = std::move(bundle);
        result.blocks = m_shelf.takeAll();
    }

private:
    /// Inputs go side by side, but one that would leave the other threads waiting gets them all.
    void surveyAll()
    {
        std::vector<std::uint64_t> sizes;
        for (const InputPath& input : m_inputs) {
            std::error_code error;
            const std::uint64_t size = std::filesystem::file_size(input.path, error);
            sizes.push_back(error ? 0 : size);
        }

        const std::uint64_t large =
            std::max(std::uint64_t{16} << 20, std::reduce(sizes.begin(), sizes.end()) / (4 * m_threads));
        std::vector<std::size_t> small;
        for (std::size_t input = 0; input < m_inputs.size(); ++input) {
            if (sizes[input] < large)
                small.push_back(input);
            else
                survey(input, m_threads);
        }
        forEachInParallel(small.size(), m_threads, [&](std::size_t i) { survey(small[i], 1); });
    }

    void survey(std::size_t input, std::size_t threads)
    {
        Survey& found = m_surveys[input];
        forEachFileIn(m_inputs[input], m_progress, found.report, [&](InputFile& file, FileType type) {
            const Path member = memberPathOf(m_inputs[input], file.name());
            if (file.name() != m_inputs[input].name && belongsToProfile(member, type))
                return;

            if (type == FileType::Object || type == FileType::Dump)
                surveyBinary(file, type, found);
            else if (type == FileType::Text)
                surveyText(file, kindOfText(m_inputs[input], file.name()), threads, found);
            else if (type != FileType::Empty)
                noteLeftOut(file.name(), type, found);
        });
    }

    TextKind kindOfText(const InputPath& input, const std::string& name) const
    {
        const TextKind kind = textKindOf(name);
        const bool isMember = name.starts_with(input.name + '/');
        if (!isMember && m_named.contains(input.name))
            return kind == TextKind::NoLog ? TextKind::Data : TextKind::Log;

        const Path folder = memberPathOf(input, name).parent_path();
        const auto isPrivate = [](const Path& part) { return isPrivateFolder(part.string()); };
        return std::ranges::any_of(folder, isPrivate) ? TextKind::NoLog : kind;
    }

    static void noteLeftOut(const std::string& name, FileType type, Survey& found)
    {
        const Message noLog = msg("not read: it is neither a profile nor a log.");
        if (type == FileType::Case)
            found.leftOut.push_back(
                {Severity::Error, name, msg("cases are not read from an archive. Unpack it first.")});
        else if (type == FileType::OwnReport)
            found.leftOut.push_back(
                {Severity::Note, name, msg("skipped: Faultline has written it, so it is no evidence.")});
        else if (mayHoldLogs(name))
            found.report.push_back({Severity::Error, name, noLog});
        else
            found.leftOut.push_back({Severity::Note, name, noLog});
    }

    /// A damaged one hides no failure: the fault is judged without it.
    void surveyBinary(InputFile& file, FileType type, Survey& found) const
    {
        const bool isDump = type == FileType::Dump;
        const Result<void> header = isDump ? attempt([&] { readDumpHeader(file); }) : Result<void>();
        m_progress.throwIfCancelled();
        found.files.push_back({.name = file.name(),
                               .origin = originOfLog(file.name()),
                               .role = isDump ? FileRole::Dump : FileRole::KernelObject,
                               .isDamaged = !header});
        if (!header)
            found.report.push_back({Severity::Warning, file.name(), header.error().message()});
    }

    void surveyText(InputFile& file, TextKind kind, std::size_t threads, Survey& found)
    {
        BundleFile& entry = found.files.emplace_back(
            BundleFile{.name = file.name(), .origin = originOfLog(file.name()), .isDamaged = true});
        if (const std::optional<FileRole> role = roleOfKernelText(file.name(), file.peek(fileHeadSize))) {
            entry.role = *role;
            const Result<void> read = attempt([&] { surveyKernelText(file, *role, found); });
            m_progress.throwIfCancelled();
            entry.isDamaged = !read;
            if (!read)
                found.report.push_back({Severity::Warning, file.name(), read.error().message()});
            return;
        }

        m_texts.read(file, kind, threads, entry, found.contents.emplace_back());
        entry.isDamaged = false;
        if (entry.pieces.empty()) {
            found.files.pop_back();
            found.contents.pop_back();
            found.leftOut.push_back({Severity::Note, file.name(), msg("not stored: it is text, but no log.")});
        }
    }

    static void surveyKernelText(InputFile& file, FileRole role, Survey& found)
    {
        if (role != FileRole::KernelMetadata)
            return;
        if (std::optional<KernelMetadata> kernel = parseKernelMetadata(file.name(), readWhole(file)))
            found.kernels.push_back(std::move(*kernel));
    }

    /// A folder may lie beside the archive that it was unpacked from.
    void dropPackedCopies()
    {
        std::multimap<std::string, std::string> unpacked; // Names, by digest.
        for (std::size_t input = 0; input < m_inputs.size(); ++input) {
            for (const LogContent& content : m_surveys[input].contents) {
                if (content.file == m_inputs[input].name && !content.digest.empty())
                    unpacked.emplace(content.digest, content.file);
            }
        }

        for (std::size_t input = 0; input < m_inputs.size(); ++input) {
            Survey& found = m_surveys[input];
            std::set<std::string> copies;
            for (const LogContent& content : found.contents) {
                if (content.file == m_inputs[input].name)
                    continue;
                const std::string member = '/' + memberPathOf(m_inputs[input], content.file).string();
                const auto [first, last] = unpacked.equal_range(content.digest);
                if (std::any_of(first, last, [&](const auto& entry) { return entry.second.ends_with(member); }))
                    copies.insert(content.file);
            }
            std::erase_if(found.contents, [&](const LogContent& content) { return copies.contains(content.file); });
            std::erase_if(found.files, [&](const BundleFile& file) { return copies.contains(file.name); });
            for (const std::string& copy : copies)
                found.leftOut.push_back(
                    {Severity::Note, copy, msg("skipped: the same log also lies outside the archive.")});
        }
    }

    Survey mergedSurveys()
    {
        Survey all;
        for (Survey& found : m_surveys) {
            std::ranges::copy(found.files, std::back_inserter(all.files));
            std::ranges::move(found.contents, std::back_inserter(all.contents));
            std::ranges::move(found.kernels, std::back_inserter(all.kernels));
            std::ranges::copy(found.report, std::back_inserter(all.report));
            std::ranges::move(found.leftOut, std::back_inserter(all.leftOut));
        }
        std::ranges::move(firstOfEachKind(all.leftOut), std::back_inserter(all.report));
        return all;
    }

    /// The second pass. Only now is it known which of the large files matter, and what types a dump's tensors have.
    void readFaultFiles(Bundle& bundle, const std::vector<KernelMetadata>& kernels, ImportReport& report)
    {
        FaultFiles files(bundle, kernels);
        for (std::size_t input = 0; input < m_inputs.size(); ++input) {
            const Survey& found = m_surveys[input];
            if (std::ranges::none_of(found.files, [&](const BundleFile& file) { return files.wants(file.name); }))
                continue;

            ImportReport notes;
            forEachFileIn(m_inputs[input], m_progress, notes, [&](InputFile& file, FileType) {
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

    const std::vector<InputPath>& m_inputs;
    const std::set<std::string>& m_named;
    std::size_t m_threads;
    Progress& m_progress;
    std::vector<Survey> m_surveys;
    BlockBuffer m_shelf;
    TextImporter m_texts{m_shelf};
};

} // namespace

void importBundle(const std::vector<InputPath>& files, const std::set<std::string>& named, std::size_t threads,
                  Progress& progress, ImportedSource& result)
{
    BundleImporter(files, named, threads, progress).run(result);
}

} // namespace faultline

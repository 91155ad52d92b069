#include "importers/logs/survey.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/base/platform/file_facts.h"
#include "core/base/text.h"
#include "core/failures/scan/log_facts.h"
#include "core/failures/scan/log_scanner.h"
#include "core/precision/tensors/exception_dump.h"
#include "importers/format/file_class.h"
#include "importers/input/archive.h"
#include "importers/logs/evidence_type.h"
#include "importers/logs/kernel_metadata.h"
#include "importers/logs/text_import.h"

#include <fmt/format.h>

namespace faultline::importers {

namespace {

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

TextKind kindOfText(const FoundFile& input, const std::string& name)
{
    const TextKind kind = textKindOf(name);
    const bool isMember = name.starts_with(input.name + '/');
    if (!isMember && input.isNamed)
        return kind == TextKind::NoLog ? TextKind::Data : TextKind::Log;

    for (const auto& part : memberPathOf(input, name).parent_path()) {
        if (isPrivateFolder(Path(part).string()))
            return TextKind::NoLog;
    }
    return kind;
}

void noteLeftOut(const std::string& name, FileType type, Survey& found)
{
    const Message noLog = msg("not read: it is neither a profile nor a log.");
    if (type == FileType::Case)
        found.leftOut.push_back({Severity::Error, name, msg("cases are not read from an archive. Unpack it first.")});
    else if (type == FileType::OwnReport)
        found.leftOut.push_back(
            {Severity::Note, name, msg("skipped: Faultline has written it, so it is no evidence.")});
    else if (mayHoldLogs(name))
        found.report.push_back({Severity::Error, name, noLog});
    else
        found.leftOut.push_back({Severity::Note, name, noLog});
}

/// A folder may lie beside the archive that it was unpacked from.
void dropPackedLogs(std::vector<Survey>& surveys)
{
    std::multimap<std::string, std::string> unpacked; // Names, by digest.
    for (const Survey& found : surveys) {
        for (const BundleFile& file : found.files) {
            if (file.name == found.input.name && !file.digest.empty())
                unpacked.emplace(file.digest, file.name);
        }
    }

    for (Survey& found : surveys) {
        std::set<std::string> copies;
        for (const BundleFile& file : found.files) {
            if (file.name == found.input.name)
                continue;
            const std::string member = '/' + memberPathOf(found.input, file.name).string();
            const auto [first, last] = unpacked.equal_range(file.digest);
            if (std::any_of(first, last, [&](const auto& entry) { return entry.second.ends_with(member); }))
                copies.insert(file.name);
        }

        std::erase_if(found.contents,
                      [&](const failures::LogContent& content) { return copies.contains(content.file); });
        std::erase_if(found.files, [&](const BundleFile& file) { return copies.contains(file.name); });
        for (const std::string& copy : copies)
            found.leftOut.push_back(
                {Severity::Note, copy, msg("skipped: the same log also lies outside the archive.")});
    }
}

/// An input can be taken from the case next time only if its stored logs are all that there is to say about it.
void stampLogs(Survey& found, const std::string& stamp)
{
    const bool hasOnlyLogs = found.contents.size() == found.files.size() &&
                             std::ranges::none_of(found.contents, &failures::LogContent::isCut);
    const bool isPlain = hasOnlyLogs && found.report.empty() && found.leftOut.empty();
    for (BundleFile& file : found.files) {
        file.input = found.input.name;
        file.stamp = isPlain ? stamp : "";
    }
}

class Surveyor {
public:
    Surveyor(const EarlierLogs& earlier, const failures::CataloguePointer& catalogue, const ReadContext& context,
             BlockBuffer& text)
        : m_earlier(earlier),
          m_catalogue(catalogue),
          m_context(context),
          m_progress(context.progress),
          m_texts(text, catalogue, m_budget)
    {
        for (const BundleFile& file : earlier.bundle.files)
            m_earlierFiles[file.input].push_back(&file);
    }

    /// Inputs go side by side, but one that would leave the other threads waiting gets them all.
    std::vector<Survey> surveyAll(const std::vector<FoundFile>& inputs)
    {
        std::vector<FileStamp> stamps;
        std::uint64_t total = 0;
        for (const FoundFile& input : inputs) {
            FileStamp& stamp = stamps.emplace_back(stampOf(input.path));
            stamp.version = fmt::format("{} {} {}", logsFormatVersion, input.isNamed, stamp.version);
            total += stamp.size;
        }
        const std::uint64_t large = std::max(std::uint64_t{16} << 20, total / (4 * m_context.threads));

        std::vector<Survey> surveys(inputs.size());
        std::vector<std::size_t> small;
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            if (stamps[input].size < large)
                small.push_back(input);
            else
                surveys[input] = survey(inputs[input], stamps[input], m_context.threads);
        }
        forEachInParallel(small.size(), m_context.threads, [&](std::size_t place) {
            const std::size_t input = small[place];
            surveys[input] = survey(inputs[input], stamps[input], 1);
        });

        dropPackedLogs(surveys);
        for (std::size_t input = 0; input < inputs.size(); ++input)
            stampLogs(surveys[input], stamps[input].version);
        return surveys;
    }

private:
    Survey survey(const FoundFile& input, const FileStamp& stamp, std::size_t threads)
    {
        const auto earlier = m_earlierFiles.find(input.name);
        if (earlier != m_earlierFiles.end() && earlier->second.front()->stamp == stamp.version) {
            m_progress.advance(stamp.size);
            return takeFromCase(input, earlier->second);
        }

        Survey found{.input = input};
        forEachFileIn(input, m_progress, found.report,
                      [&](InputFile& file) { surveyFile(input, file, threads, found); });
        return found;
    }

    Survey takeFromCase(const FoundFile& input, const std::vector<const BundleFile*>& files)
    {
        Survey found{.input = input};
        for (const BundleFile* file : files) {
            std::optional<CachedScan> fresh;
            found.files.push_back(*file);
            found.contents.push_back(failures::contentOfStoredLog(*m_earlier.source, m_earlier.bundle.source, *file,
                                                                  m_catalogue, m_budget, m_progress, fresh));
        }
        return found;
    }

    void surveyFile(const FoundFile& input, InputFile& file, std::size_t threads, Survey& found)
    {
        const FileClass fileClass = classify(file, m_context.formats);
        if (file.name() != input.name && goesWithCopies(memberPathOf(input, file.name()), fileClass, m_context.formats))
            return;

        std::optional<EvidenceType> type;
        if (fileClass.format == input.format)
            type = evidenceTypeOf(FileHead(file.name(), file.peek(fileHeadSize)));

        if (type == EvidenceType::Text)
            surveyText(file, kindOfText(input, file.name()), threads, found);
        else if (type == EvidenceType::FlightRecorder)
            surveyText(file, TextKind::Log, threads, found);
        else if (type)
            surveyBinary(file, *type, found);
        else if (fileClass.type != FileType::Empty)
            noteLeftOut(file.name(), fileClass.type, found);
    }

    /// A damaged one hides no failure: the fault is judged without it.
    void surveyBinary(InputFile& file, EvidenceType type, Survey& found) const
    {
        const bool isDump = type == EvidenceType::Dump;
        const Result<void> header = isDump ? attempt([&] { precision::readDumpHeader(file); }) : Result<void>();
        m_progress.throwIfCancelled();
        found.files.push_back({.name = file.name(),
                               .origin = failures::originOfLog(file.name()),
                               .role = isDump ? FileRole::Dump : FileRole::KernelObject,
                               .isDamaged = !header});
        if (!header)
            found.report.push_back({Severity::Warning, file.name(), header.error().message()});
    }

    void surveyText(InputFile& file, TextKind kind, std::size_t threads, Survey& found)
    {
        BundleFile entry{.name = file.name(), .origin = failures::originOfLog(file.name())};
        if (const std::optional<FileRole> role = roleOfKernelText(file.name(), file.peek(fileHeadSize))) {
            const Result<void> read = attempt([&] { surveyKernelText(file, *role, found); });
            m_progress.throwIfCancelled();
            entry.role = *role;
            entry.isDamaged = !read;
            found.files.push_back(std::move(entry));
            if (!read)
                found.report.push_back({Severity::Warning, file.name(), read.error().message()});
            return;
        }

        failures::LogContent content;
        const Result<void> read = attempt([&] { m_texts.read(file, kind, threads, entry, content); });
        entry.isDamaged = !read;
        if (!entry.pieces.empty())
            found.contents.push_back(std::move(content));
        if (!entry.pieces.empty() || entry.isDamaged)
            found.files.push_back(std::move(entry));
        else
            found.leftOut.push_back({Severity::Note, file.name(), msg("not stored: it is text, but no log.")});
        required(read);
    }

    static void surveyKernelText(InputFile& file, FileRole role, Survey& found)
    {
        if (role != FileRole::KernelMetadata)
            return;
        if (std::optional<KernelMetadata> kernel = parseKernelMetadata(file.name(), readWhole(file)))
            found.kernels.push_back(std::move(*kernel));
    }

    const EarlierLogs& m_earlier;
    const failures::CataloguePointer& m_catalogue;
    const ReadContext& m_context;
    Progress& m_progress;
    std::map<std::string, std::vector<const BundleFile*>> m_earlierFiles; ///< By input.
    failures::RecordBudget m_budget;
    TextImporter m_texts;
};

} // namespace

std::vector<Survey> surveyInputs(const std::vector<FoundFile>& inputs, const EarlierLogs& earlier,
                                 const failures::CataloguePointer& catalogue, const ReadContext& context,
                                 BlockBuffer& text)
{
    return Surveyor(earlier, catalogue, context, text).surveyAll(inputs);
}

} // namespace faultline::importers

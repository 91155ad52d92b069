#include "importers/stress/stress_import.h"

#include "core/base/re2.h"
#include "core/case/logs/text_kinds.h"
#include "core/chips/history/history_file.h"
#include "importers/input/archive.h"

namespace faultline::importers {

namespace {

constexpr std::size_t stressPieceSize = 1 << 20;
constexpr std::size_t runsPerEntry = 2000;

/// In the order of their names. Links to folders are not followed.
std::vector<InputPath> regularFilesUnder(const InputPath& root, ImportReport& report)
{
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::exists(root.path, error)) {
        report.push_back({Severity::Error, root.name, msg("no such file or folder")});
        return {};
    }
    if (!fs::is_directory(root.path, error))
        return {root};

    std::vector<InputPath> files;
    for (fs::directory_iterator entry(root.path, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        const bool isRealFolder = entry->is_directory(ignored) && !entry->is_symlink(ignored);
        if (isRealFolder || entry->is_regular_file(ignored))
            std::ranges::move(regularFilesUnder(root.relative(entry->path()), report), std::back_inserter(files));
    }
    if (error)
        report.push_back({Severity::Error, root.name, msg("cannot be read: %1").with(error.message())});
    std::ranges::sort(files, {}, &InputPath::name);
    return files;
}

class StressImporter {
public:
    StressImporter(const chips::SuppliedFacts& supplied, const Path& history, Progress& progress)
        : m_given(supplied), m_history(history), m_progress(progress)
    {}

    void read(const GivenInput& input)
    {
        static const RE2 fetched(R"(^([^/<]+):/)", RE2::Latin1);
        m_supplied = m_given;
        if (m_supplied.host.empty())
            RE2::PartialMatch(input.root.name, fetched, &m_supplied.host);

        std::ranges::copy(input.omissions, std::back_inserter(m_result.report));
        if (input.isOutOfReach)
            return;

        const std::vector<InputPath> files = regularFilesUnder(input.root, m_result.report);
        for (const InputPath& file : files) {
            std::error_code error;
            const std::uintmax_t size = std::filesystem::file_size(file.path, error);
            m_progress.expect(error ? 0 : size);
        }
        for (const InputPath& file : files) {
            m_progress.setActivity(msg("Reading %1").with(file.name));
            forEachFileIn(file, m_progress, m_result.report, [&](InputFile& member) {
                readFile(member, member.name() == file.name ? &file : nullptr, member.name() == input.root.name);
            });
            required(m_writing);
        }
    }

    StressImport finish()
    {
        enterPending();
        required(m_writing);
        m_history.summarize();
        return m_result;
    }

private:
    /// `onDisk` is null for the member of an archive.
    void readFile(InputFile& file, const InputPath* onDisk, bool isNamed)
    {
        file.skipHole();
        const FileHead head(file.name(), file.peek(fileHeadSize));
        const bool isEmpty = head.bytes.empty();
        const bool isText = !isEmpty && head.isText() && !isOwnReport(head.text);
        if (chips::isHistoryHeader(file.peek(fileHeadSize))) {
            if (!onDisk)
                throw Error(msg("histories are not read from an archive. Unpack it first."));
            m_result.counts += m_history.merge(onDisk->path, m_progress);
            ++m_result.files;
        } else if (isText || chips::RecordLineReader::isRecord(file.peek(fileHeadSize))) {
            readText(file, isNamed);
        } else if (isNamed && !isEmpty) {
            throw Error(msg("not read: it is neither text nor a history."));
        }
    }

    void readText(InputFile& file, bool isNamed)
    {
        ++m_result.files;
        InputFile text = file.asText();
        chips::StressScanner scanner(file.name(), m_supplied);
        std::size_t found = 0;
        const Result<void> outcome = attempt([&] {
            while (m_writing) {
                const std::string_view lines = text.readLines(stressPieceSize);
                if (lines.empty())
                    break;
                scanner.addLines(lines);
                found += keep(scanner.takeRuns());
            }
        });
        scanner.finish();
        found += keep(scanner.takeRuns());

        if (const std::vector<std::size_t>& damaged = scanner.damagedLines(); !damaged.empty())
            m_result.report.push_back(
                {Severity::Warning, file.name(),
                 msg("records that are damaged, spread over lines or of a newer format: %1. The first is on line %2.")
                     .with(damaged.size(), damaged.front())});
        required(outcome);
        if (found > 0 || !isNamed)
            return;
        if (const std::optional<chips::StressRun> unknown = scanner.asUnknownOutput()) {
            keep({*unknown});
            m_result.report.push_back(
                {Severity::Warning, file.name(), msg("it is of no known form, and is kept as inconclusive.")});
        }
    }

    std::size_t keep(std::vector<chips::StressRun> runs)
    {
        std::ranges::move(runs, std::back_inserter(m_pending));
        if (m_pending.size() >= runsPerEntry)
            enterPending();
        return runs.size();
    }

    /// A failure is held back, since it would be taken for one of the file that is being read.
    void enterPending()
    {
        if (m_writing && !m_pending.empty())
            m_writing = attempt([this] { m_result.counts += m_history.add(m_pending); });
        m_result.withoutTime += std::ranges::count_if(m_pending, [](const chips::StressRun& run) { return !run.time; });
        m_pending.clear();
    }

    const chips::SuppliedFacts& m_given;
    chips::SuppliedFacts m_supplied;
    chips::HistoryWriter m_history;
    Progress& m_progress;
    std::vector<chips::StressRun> m_pending;
    Result<void> m_writing;
    StressImport m_result;
};

} // namespace

Message StressImport::summary() const
{
    const Message read = counted(static_cast<std::size_t>(files), msg("%1 file"), msg("%1 files"));
    if (files == 0)
        return msg("Nothing could be read.");
    if (counts.added + counts.completed + counts.known == 0)
        return msg("No stress test is in %1. A log without a test does not count as a pass.").with(read);
    return msg("Results in %1: %2 new, %3 completed, %4 known already.")
        .with(read, counts.added, counts.completed, counts.known);
}

std::vector<Message> StressImport::advice() const
{
    std::vector<Message> lines;
    if (counts.withoutChip > 0)
        lines.push_back(
            msg("Results that count for no chip: %1, of which %2 failed. Import them again with what their files "
                "lack: the host (--host), the chips (--physical-ids) or the date (--time).")
                .with(counts.withoutChip, counts.failedWithoutChip));
    if (withoutTime > 0)
        lines.push_back(msg("Results whose files have no date: %1. A copy of such a file is another run, unless you "
                            "give the date (--time).")
                            .with(withoutTime));
    return lines;
}

bool StressImport::hasFailed() const
{
    return files == 0 || std::ranges::count(report, Severity::Error, &ImportNote::severity) > 0;
}

StressImport importStressResults(const std::vector<GivenInput>& inputs, const chips::SuppliedFacts& supplied,
                                 const Path& history, Progress& progress)
{
    if (supplied.time && supplied.time->instant() > chips::Moment::now().instant() + oneDay)
        throw Error(msg("%1 is in the future.").with(supplied.time->text()));

    StressImporter importer(supplied, history, progress);
    for (const GivenInput& input : inputs)
        importer.read(input);
    return importer.finish();
}

} // namespace faultline::importers

#include "app/opening/workspace.h"

#include "app/opening/given_inputs.h"
#include "app/opening/moved_notes.h"
#include "core/base/bytes.h"
#include "core/base/platform/file_facts.h"
#include "core/base/platform/whole_file.h"
#include "core/base/secrets.h"
#include "core/case/file/case_writer.h"
#include "core/case/file/note_store.h"
#include "core/failures/scan/small_reports.h"

#include <QStandardPaths>

#include <algorithm>

namespace faultline::app {
namespace {

namespace fs = std::filesystem;

/// A case that cannot be asked, such as one of a newer format, may hold some.
bool holdsWork(const Path& casePath)
{
    return attempt([&] { return NoteStore(casePath).holdsWork(); }).value_or(true);
}

bool isEmptyCase(const Path& casePath)
{
    const Result<CasePointer> opened = Case::open(casePath);
    const auto isSkipped = [](const Source& source) { return source.kind == sourceKind::skipped; };
    return !opened || (std::ranges::all_of((*opened)->sources(), isSkipped) && !holdsWork(casePath));
}

/// A case that this import created and left without any source is removed again.
ExtendedCase importAndOpen(const Path& casePath, const GivenInputs& inputs, importers::OtherSources others,
                           importers::PlainText plainText, Progress& progress, importers::ImportWatch* watch = nullptr)
{
    const bool isNew = !fs::exists(casePath);
    Result<ExtendedCase> result = attempt([&] {
        const importers::ImportOutcome outcome =
            required(importers::importInto(casePath, inputs.all(), others, plainText, progress, watch));
        return ExtendedCase{required(Case::open(casePath)), outcome};
    });

    if (std::error_code ignored; !result && isNew && isEmptyCase(casePath))
        fs::remove(casePath, ignored);
    return required(std::move(result));
}

} // namespace

Workspace Workspace::standard()
{
    if (const std::string home = qgetenv("FAULTLINE_HOME").toStdString(); !home.empty())
        return Workspace(absolutePath(home));
    return Workspace(Path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
                     "faultline");
}

Result<CasePointer> Workspace::open(const std::vector<std::string>& paths, Progress& progress,
                                    importers::PlainText plainText, importers::ImportWatch* watch) const
{
    return attempt([&] {
        HostImports onHosts({.dataFolder = m_folder, .plainText = plainText, .mayAsk = true});
        const GivenInputs inputs(paths, m_folder, progress, &onHosts);
        if (inputs.isLoneCase())
            return required(Case::open(inputs.all().front().root.path));

        std::error_code error;
        if (fs::create_directories(m_folder / "cases", error); error) {
            throw Error(
                msg("%1: the data folder cannot be created: %2. Set FAULTLINE_HOME to a folder that you may write to.")
                    .with(m_folder.string(), error.message()));
        }

        const Path casePath = m_folder / "cases" / (inputs.identity() + ".faultline");
        const fs::file_time_type lastUsed = fs::last_write_time(casePath, error); // The earliest time if it is new.
        const ExtendedCase result =
            importAndOpen(casePath, inputs, importers::OtherSources::Remove, plainText, progress, watch);
        adoptMovedNotes(*result.opened, lastUsed, progress);
        fs::last_write_time(casePath, fs::file_time_type::clock::now(), error); // Marks it as used, for `prune`.
        if (result.outcome.imported > 0)
            prune(casePath);
        return result.opened;
    });
}

Path Workspace::savePasted(std::string text) const
{
    maskSecrets(text);
    if (failures::reportKindOf("", text) == failures::ReportKind::InfoTable)
        text = failures::withEnvironmentMasked(text);

    Path path = m_folder / "pasted" / ("pasted-" + fingerprintOf(text).substr(0, 8) + ".log");
    fs::create_directories(path.parent_path());

    writeWholeFile(path, text);
    return path;
}

/// Keeps the most recently used cases that fit into the budget, and all that have notes.
void Workspace::prune(const Path& inUse) const
{
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, Path>> cases;
    for (const fs::directory_entry& entry : fs::directory_iterator(inUse.parent_path(), error)) {
        if (entry.path().extension() == ".faultline")
            cases.emplace_back(entry.last_write_time(error), entry.path());
    }
    std::ranges::sort(cases, std::greater());

    std::uint64_t total = 0;
    for (const auto& [time, path] : cases) {
        const std::uint64_t size = fs::file_size(path, error);
        total += error ? 0 : size;
        if (total > m_budget && path != inUse && !holdsWork(path))
            fs::remove(path, error);
    }
}

Result<ExtendedCase> extendCase(const Path& casePath, const std::vector<std::string>& paths, Progress& progress)
{
    return attempt([&] {
        const Path dataFolder = Workspace::standard().folder();
        HostImports onHosts({.dataFolder = dataFolder, .plainText = importers::PlainText::Refuse, .mayAsk = true});
        return importAndOpen(casePath, GivenInputs(paths, dataFolder, progress, &onHosts),
                             importers::OtherSources::Keep, importers::PlainText::Refuse, progress);
    });
}

} // namespace faultline::app

#pragma once

#include "core/base/path.h"
#include "core/case/file/case.h"
#include "importers/import.h"

namespace faultline::app {

/// The data folder, and the automatic cases in it.
class Workspace {
public:
    static constexpr std::uint64_t defaultBudget = std::uint64_t{10} << 30;

    explicit Workspace(Path folder, std::uint64_t budget = defaultBudget)
        : m_folder(std::move(folder)), m_budget(budget)
    {}

    /// `FAULTLINE_HOME`, or else the XDG data folder.
    static Workspace standard();

    const Path& folder() const { return m_folder; }

    Path history() const { return m_folder / "history.db"; }

    Path catalogue() const { return m_folder / "catalogue"; }

    Path settings() const { return m_folder / "settings.ini"; }

    /// A lone case is opened as it is. Anything else goes into an automatic case, which is used again next time.
    /// `-` is standard input, and `HOST:PATH` is fetched. It is an error if nothing at all can be read.
    Result<CasePointer> open(const std::vector<std::string>& paths, Progress& progress,
                             importers::PlainText plainText = importers::PlainText::Refuse,
                             importers::ImportWatch* watch = nullptr) const;

    /// Keeps text from the clipboard as a file, with its secrets masked, so that it can be opened like any other.
    Path savePasted(std::string text) const;

    bool isPasted(const Path& path) const { return path.parent_path() == m_folder / "pasted"; }

    bool isCaptured(const Path& path) const { return path.parent_path() == m_folder / "captures"; }

private:
    void prune(const Path& inUse) const;

    Path m_folder;
    std::uint64_t m_budget;
};

struct ExtendedCase {
    CasePointer opened;
    importers::ImportOutcome outcome;
};

/// Writes or extends a case of the user's own. If nothing can be read, the case stays as it was.
Result<ExtendedCase> extendCase(const Path& casePath, const std::vector<std::string>& paths, Progress& progress);

} // namespace faultline::app

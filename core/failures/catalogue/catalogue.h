#pragma once

#include "core/base/path.h"
#include "core/failures/catalogue/catalogue_file.h"

#include <memory>
#include <mutex>

namespace faultline::failures {

/// The signatures of failures in logs: Faultline's own, and then the user's. It never changes. Thread-safe.
class Catalogue {
public:
    /// `unreadable` tells of files that should be among them.
    explicit Catalogue(const std::vector<CatalogueFile>& files, ImportReport unreadable = {});
    ~Catalogue();

    const std::vector<Signature>& signatures() const { return m_entries.signatures; }

    /// Null if there is none.
    const Signature* find(std::string_view id) const;

    const ImportReport& mistakes() const { return m_entries.mistakes; }

    /// Changes with all that decides which lines match, and what is read from them.
    const std::string& hash() const { return m_hash; }

    /// A regular expression that matches in every line that a signature may match.
    std::string hintPattern() const;
    /// The signatures of which a pattern matches, in their order.
    std::vector<const Signature*> signaturesIn(std::string_view line) const;
    bool ignores(std::string_view line) const;

    /// Of the pattern of a `CatalogueText`. Empty if there is none.
    std::string inChinese(const std::string& english) const;

private:
    struct AllPatterns;

    CatalogueEntries m_entries;
    std::string m_hash;
    std::map<std::string_view, const Signature*> m_byId;
    mutable std::once_flag m_isCompiled;
    mutable std::unique_ptr<AllPatterns> m_allPatterns; ///< Most cases need no search, so it is built when first used.
};

using CataloguePointer = std::shared_ptr<const Catalogue>;

/// Those in `resources/catalogue`.
std::vector<CatalogueFile> builtInCatalogueFiles();

/// Where the user's `*.toml` files lie, for the whole process. Empty for nowhere.
void setUserCatalogueFolder(const Path& folder);

/// With the user's files as they are now.
CataloguePointer currentCatalogue();
/// The one that `currentCatalogue` gave last, or null. It reads no file.
CataloguePointer loadedCatalogue();

/// What to do about a kind of failure, or about a family of the table `next_steps`.
std::vector<Message> adviceFor(std::string_view family);

} // namespace faultline::failures

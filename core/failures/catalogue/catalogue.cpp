#include "core/failures/catalogue/catalogue.h"

#include "core/base/bytes.h"
#include "core/base/files/text_file.h"
#include "core/base/knowledge.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/failures/catalogue/pattern_hints.h"
#include "resources/resource_text.h"

#include <fmt/ranges.h>
#include <re2/set.h>

#include <algorithm>
#include <set>

namespace faultline::failures {

namespace {

std::string hashOfEntries(const CatalogueEntries& entries)
{
    std::string text;
    const auto addPatterns = [&](std::string_view purpose, const std::vector<Pattern>& patterns) {
        for (const Pattern& pattern : patterns)
            text += fmt::format("{} {}\n", purpose, pattern->pattern());
    };

    for (const Signature& signature : entries.signatures) {
        text += fmt::format("signature {} {} {}\n", signature.id, signature.kind, signature.isEcho);
        for (const Dialect dialect : signature.dialects)
            text += fmt::format("dialect {}\n", static_cast<int>(dialect));
        addPatterns("pattern", signature.patterns);
        addPatterns("detail", signature.details);
    }
    addPatterns("ignore", entries.ignored);
    return fingerprintOf(text);
}

std::vector<CatalogueFile> userCatalogueFiles(const Path& folder, ImportReport& unreadable)
{
    std::set<Path> paths;
    std::error_code ignored; // Most users have no such folder.
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (lowerCase(Path(entry).extension().string()) == ".toml")
            paths.insert(entry);
    }

    std::vector<CatalogueFile> files;
    for (const Path& path : paths) {
        const Result<std::string> text = attempt([&] { return readTextFile(path); });
        if (text)
            files.push_back({.name = path.string(), .text = *text, .isUsers = true});
        else
            unreadable.push_back({Severity::Error, {}, text.error().message()});
    }
    return files;
}

struct CatalogueInUse {
    std::mutex mutex;
    Path userFolder;
    std::vector<CatalogueFile> userFiles;
    std::size_t unreadableCount = 0;
    CataloguePointer catalogue;
};

CatalogueInUse& catalogueInUse()
{
    static CatalogueInUse inUse;
    return inUse;
}

} // namespace

struct Catalogue::AllPatterns {
    explicit AllPatterns(const std::vector<Signature>& signatures) : set(options(), RE2::UNANCHORED)
    {
        for (const Signature& signature : signatures) {
            for (const Pattern& pattern : signature.patterns) {
                set.Add(pattern->pattern(), nullptr);
                owners.push_back(&signature);
            }
        }
        if (!set.Compile())
            throw Error(msg("The patterns of the catalogue are too large to be used together."));
    }

    static RE2::Options options()
    {
        RE2::Options chosen(RE2::Latin1);
        chosen.set_max_mem(128 << 20);
        return chosen;
    }

    RE2::Set set;
    std::vector<const Signature*> owners; ///< Of each pattern of the set.
};

Catalogue::Catalogue(const std::vector<CatalogueFile>& files, ImportReport unreadable)
    : m_entries{.mistakes = std::move(unreadable)}
{
    for (const CatalogueFile& file : files)
        readCatalogueFile(file, m_entries);
    m_hash = hashOfEntries(m_entries);
    for (const Signature& signature : signatures())
        m_byId.emplace(signature.id, &signature);
}

Catalogue::~Catalogue() = default;

const Signature* Catalogue::find(std::string_view id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : found->second;
}

std::string Catalogue::hintPattern() const
{
    std::set<std::string> hints;
    for (const Signature& signature : signatures()) {
        for (const Pattern& pattern : signature.patterns) {
            for (const std::string& hint : hintsOfPattern(pattern->pattern()))
                hints.insert(RE2::QuoteMeta(hint));
        }
    }
    return fmt::format("(?i:{})", fmt::join(hints, "|"));
}

std::vector<const Signature*> Catalogue::signaturesIn(std::string_view line) const
{
    std::call_once(m_isCompiled, [this] { m_allPatterns = std::make_unique<AllPatterns>(signatures()); });

    std::vector<int> patterns;
    m_allPatterns->set.Match(pieceOf(line), &patterns);
    std::ranges::sort(patterns);

    std::vector<const Signature*> found;
    for (const int pattern : patterns) {
        const Signature* owner = m_allPatterns->owners[static_cast<std::size_t>(pattern)];
        if (found.empty() || found.back() != owner)
            found.push_back(owner);
    }
    return found;
}

bool Catalogue::ignores(std::string_view line) const
{
    return std::ranges::any_of(m_entries.ignored,
                               [line](const Pattern& pattern) { return RE2::PartialMatch(line, *pattern); });
}

std::string Catalogue::inChinese(const std::string& english) const
{
    const auto found = m_entries.chinese.find(english);
    return found == m_entries.chinese.end() ? std::string() : found->second;
}

std::vector<CatalogueFile> builtInCatalogueFiles()
{
    std::vector<CatalogueFile> files;
    for (const std::string_view name : resourceNames("catalogue/"))
        files.push_back({.name = std::string(name), .text = std::string(resourceText(name))});
    return files;
}

void setUserCatalogueFolder(const Path& folder)
{
    CatalogueInUse& inUse = catalogueInUse();
    const std::scoped_lock lock(inUse.mutex);
    inUse.userFolder = folder;
}

CataloguePointer currentCatalogue()
{
    CatalogueInUse& inUse = catalogueInUse();
    const std::scoped_lock lock(inUse.mutex);

    ImportReport unreadable;
    const std::vector<CatalogueFile> userFiles = userCatalogueFiles(inUse.userFolder, unreadable);
    if (!inUse.catalogue || userFiles != inUse.userFiles || unreadable.size() != inUse.unreadableCount) {
        std::vector<CatalogueFile> files = builtInCatalogueFiles();
        files.insert(files.end(), userFiles.begin(), userFiles.end());
        inUse.catalogue = std::make_shared<const Catalogue>(files, unreadable);
        inUse.userFiles = userFiles;
        inUse.unreadableCount = unreadable.size();
    }
    return inUse.catalogue;
}

CataloguePointer loadedCatalogue()
{
    CatalogueInUse& inUse = catalogueInUse();
    const std::scoped_lock lock(inUse.mutex);
    return inUse.catalogue;
}

std::vector<Message> adviceFor(std::string_view family)
{
    if (std::vector<Message> steps = nextStepsFor(family); !steps.empty())
        return steps;
    const CataloguePointer catalogue = currentCatalogue();
    const Signature* signature = catalogue->find(family);
    return signature ? filledFrom(signature->advice, {}) : std::vector<Message>();
}

} // namespace faultline::failures

#include "importers/pipeline/packed_copies.h"

#include "importers/pipeline/source_origins.h"

#include <algorithm>

namespace faultline::importers {

namespace {

constexpr std::string_view copyMark = "repeats\n";

/// The archive that a source lies in, or empty.
std::string archiveAround(const StoredSource& source, const std::vector<std::string>& archives)
{
    const auto archive =
        std::ranges::find_if(archives, [&](const std::string& one) { return liesUnder(source.path, one); });
    return archive == archives.end() ? std::string() : *archive;
}

} // namespace

void dropPackedCopies(CaseWriter& writer)
{
    std::vector<StoredSource> sources = writer.sources();
    std::vector<std::string> archives;
    for (const StoredSource& source : sources) {
        if (source.origin == originOf("archive", source.path))
            archives.push_back(source.path);
    }
    if (archives.empty())
        return;

    std::ranges::stable_partition(sources,
                                  [&](const StoredSource& one) { return archiveAround(one, archives).empty(); });
    std::map<std::string, const StoredSource*> originals;
    for (const StoredSource& source : sources) {
        const std::string content = writer.contentKeyOf(source);
        if (content.empty())
            continue;

        const StoredSource& original = *originals.try_emplace(content, &source).first->second;
        if (archiveAround(source, archives) == archiveAround(original, archives))
            continue;
        const Message text = msg("skipped: it is the same profile as %1.").with(original.path);
        writer.put({{.path = source.path,
                     .origin = source.origin,
                     .fingerprint = std::string(copyMark) + original.fingerprint + '\n' + original.origin,
                     .report = {{Severity::Note, source.path, text}}}});
    }
}

std::optional<std::pair<std::string, std::string>> originalOfCopy(const std::string& fingerprint)
{
    if (!fingerprint.starts_with(copyMark))
        return std::nullopt;
    const std::string rest = fingerprint.substr(copyMark.size());
    const std::size_t lineBreak = rest.find('\n');
    return std::pair(rest.substr(lineBreak + 1), rest.substr(0, lineBreak));
}

} // namespace faultline::importers

#include "importers/pipeline/import_watch.h"

#include <utility>

namespace faultline::importers {

std::optional<PartialCase> ImportWatch::takeNews()
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_hasNews, false))
        return std::nullopt;

    PartialCase partial{.path = m_path, .wholeOrigins = m_wholeOrigins};
    for (const auto& [origin, preview] : m_previews)
        partial.previews.push_back(preview);
    return partial;
}

void ImportWatch::setCase(const Path& path)
{
    const std::scoped_lock lock(m_mutex);
    m_path = path;
}

void ImportWatch::addPreview(const Source& source, EncodedCapture capture)
{
    const std::scoped_lock lock(m_mutex);
    m_previews[source.origin] = {.source = source,
                                 .capture = std::make_shared<const EncodedCapture>(std::move(capture))};
    m_hasNews = true;
}

void ImportWatch::addWhole(const std::string& origin, bool isNews)
{
    const std::scoped_lock lock(m_mutex);
    m_wholeOrigins.insert(origin);
    m_previews.erase(origin);
    m_hasNews |= isNews;
}

} // namespace faultline::importers

#pragma once

#include "core/case/file/case.h"

#include <map>
#include <mutex>
#include <optional>

namespace faultline::importers {

/// Where an import tells how far it has come, for whoever wants to show that. Thread-safe.
class ImportWatch {
public:
    /// Nothing unless there are more lanes than at the last call.
    std::optional<PartialCase> takeNews();

    /// The rest is for the import.
    void setCase(const Path& path);
    void addPreview(const Source& source, EncodedCapture capture);

    /// The source is in the case now, or will never be. It replaces its preview.
    void addWhole(const std::string& origin, bool isNews);

private:
    std::mutex m_mutex;
    Path m_path;
    std::set<std::string> m_wholeOrigins;
    std::map<std::string, CapturePreview> m_previews; ///< By origin.
    bool m_hasNews = false;
};

} // namespace faultline::importers

#include "core/hosts/recording/job_log.h"

#include "core/base/secrets.h"
#include "core/base/text.h"

namespace faultline::hosts {

namespace {

constexpr std::size_t keptLogBytes = 64 << 10;

} // namespace

void JobLog::add(std::string lines)
{
    if (lines.empty())
        return;

    maskSecrets(lines);
    std::string shown;
    forEachLine(lines, [&](std::string_view line) { shown.append(m_prefix).append(line).append("\n"); });
    m_monitor.addOutput(shown);

    const std::scoped_lock lock(m_mutex);
    if (!m_file.is_open()) {
        std::error_code ignored;
        std::filesystem::create_directories(m_path.parent_path(), ignored);
        m_file.open(m_path);
    }
    m_file << lines << std::flush;
    m_end += lines;
    m_end.erase(0, m_end.size() - std::min(m_end.size(), keptLogBytes));
}

std::string JobLog::end() const
{
    const std::scoped_lock lock(m_mutex);
    return m_end;
}

} // namespace faultline::hosts

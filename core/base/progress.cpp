#include "core/base/progress.h"

#include "core/base/result.h"

#include <algorithm>

namespace faultline::inline base {

void Progress::advance(std::uint64_t units)
{
    m_done += units;
    throwIfCancelled();
}

double Progress::fraction() const
{
    const std::uint64_t total = m_total;
    return total == 0 ? 0 : std::min(1.0, static_cast<double>(m_done) / static_cast<double>(total));
}

void Progress::setActivity(Message activity)
{
    const std::scoped_lock lock(m_mutex);
    m_activity = std::move(activity);
}

Message Progress::activity() const
{
    const std::scoped_lock lock(m_mutex);
    return m_activity;
}

void Progress::throwIfCancelled() const
{
    if (m_isCancelled)
        throw Error::cancelled();
}

} // namespace faultline::inline base

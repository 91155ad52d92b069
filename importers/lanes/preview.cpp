#include "importers/lanes/preview.h"

#include "core/base/result.h"

namespace faultline::importers {

void Preview::showIfDue(const std::function<void(CaptureBuilder&)>& fill)
{
    using Clock = std::chrono::steady_clock;
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    const Clock::time_point start = Clock::now();
    if (!lock || start < m_due)
        return;

    Result<EncodedCapture> capture = attempt([&] {
        CaptureBuilder builder;
        fill(builder);
        const Progress unwatched;
        return builder.seal(m_info, {1, unwatched});
    });

    // Previews may take a tenth of one thread's time.
    constexpr std::chrono::milliseconds shortestPause(400);
    const Clock::duration cost = Clock::now() - start;
    m_due = start + 10 * cost;
    if (!capture || capture->tracks.empty())
        return;

    m_due = start + std::max<Clock::duration>(shortestPause, 10 * cost);
    m_listener(std::move(*capture));
}

} // namespace faultline::importers

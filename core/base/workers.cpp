#include "core/base/workers.h"

#include "core/base/parallel.h"

#include <exception>

namespace faultline::inline base {

namespace {

struct TurnsAbandoned : std::exception {};

} // namespace

void Turns::take(std::size_t piece, const std::function<void()>& work)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_next == piece || m_isAbandoned; });
    if (m_isAbandoned)
        throw TurnsAbandoned();

    lock.unlock();
    work();
    lock.lock();
    ++m_next;
    m_changed.notify_all();
}

void Turns::guard(const std::function<void()>& work)
{
    try {
        work();
    } catch (const TurnsAbandoned&) {
        return;
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        m_isAbandoned = true;
        m_changed.notify_all();
        throw;
    }
}

Workers Workers::counting(std::size_t threads, Progress& progress, std::uint64_t units)
{
    const auto advance = [&progress, units](double fraction) {
        progress.advance(static_cast<std::uint64_t>(fraction * static_cast<double>(units)));
    };
    return {threads, progress, advance};
}

Workers Workers::phase(double fraction) const
{
    if (!m_advance)
        return *this;
    return {m_threads, m_progress, [advance = m_advance, fraction](double part) { advance(part * fraction); }};
}

void Workers::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const
{
    forEachWithTurns(count, [&](std::size_t piece, Turns&) { work(piece); });
}

void Workers::forEachWithTurns(std::size_t count, const std::function<void(std::size_t, Turns&)>& work) const
{
    Turns turns;
    forEachInParallel(count, m_threads, [&](std::size_t piece) {
        turns.guard([&] {
            m_progress.throwIfCancelled();
            work(piece, turns);
            if (m_advance)
                m_advance(1 / static_cast<double>(count));
        });
    });
}

} // namespace faultline::inline base

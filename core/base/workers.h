#pragma once

#include "core/base/progress.h"

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>

namespace faultline::inline base {

/// Lets pieces of work that run side by side do one part each in the order of their numbers, counted from 0.
class Turns {
public:
    /// Waits until all earlier pieces have had their turn. Every piece must take exactly one.
    void take(std::size_t piece, const std::function<void()>& work);

    /// Runs work that takes turns. If it throws, the pieces that wait for it end too, without an error of their own.
    void guard(const std::function<void()>& work);

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_next = 0;
    bool m_isAbandoned = false;
};

/// The threads of one long piece of work, with its way to be cancelled and to tell its progress.
class Workers {
public:
    /// `advance` is given fractions of the whole work, from any thread. It may be null.
    Workers(std::size_t threads, const Progress& progress, std::function<void(double)> advance = {})
        : m_threads(threads), m_progress(progress), m_advance(std::move(advance))
    {}

    /// The whole work counts as `units` of the progress.
    static Workers counting(std::size_t threads, Progress& progress, std::uint64_t units);

    std::size_t threads() const { return m_threads; }

    /// The same threads, for a phase that takes this fraction of the work.
    Workers phase(double fraction) const;

    /// As `forEachInParallel`. All calls together complete the work.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;
    void forEachWithTurns(std::size_t count, const std::function<void(std::size_t, Turns&)>& work) const;

private:
    std::size_t m_threads;
    const Progress& m_progress;
    std::function<void(double)> m_advance;
};

} // namespace faultline::inline base

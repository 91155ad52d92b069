#pragma once

#include "core/performance/communication/collectives.h"
#include "core/performance/findings/findings.h"

#include <mutex>

namespace faultline {

/// A case, and the results that several analyses build on. Each is computed once. Any thread may use it.
class Performance {
public:
    explicit Performance(CasePointer source) : m_case(std::move(source)), m_runs(*m_case) {}

    const Case& source() const { return *m_case; }

    const Runs& runs() const { return m_runs; }

    const StepBreakdown& steps(Progress& progress) const;
    const Communication& communication(Progress& progress) const;

    /// With the default thresholds.
    const Findings& findings(Progress& progress) const;

    /// The time of the scope's step on a capture's devices, or on its host. All time if the scope has no step;
    /// nothing if the capture lacks it.
    std::optional<TimeRange> deviceTime(const Capture& capture, const Scope& scope, Progress& progress) const;
    static std::optional<TimeRange> hostTime(const Capture& capture, const Scope& scope);

private:
    template<typename Value>
    struct Once {
        std::timed_mutex mutex;
        std::optional<Value> value;

        /// Waiting for another thread can be cancelled too.
        const Value& get(const Progress& progress, const std::function<Value()>& compute);
    };

    CasePointer m_case;
    Runs m_runs;
    mutable Once<StepBreakdown> m_steps;
    mutable Once<Communication> m_communication;
    mutable Once<Findings> m_findings;
};

using PerformancePointer = std::shared_ptr<const Performance>;

} // namespace faultline

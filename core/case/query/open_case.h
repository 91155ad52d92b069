#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"
#include "core/case/query/job_rank.h"

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <typeindex>

namespace faultline::inline cases {

/// A case, and the results that are worked out from it. The window, the commands, SQL and reports all ask here, so
/// each result is computed once, by the first thread that needs it. Any thread may use it.
class OpenCase {
public:
    /// Results that take long to compute may be kept in `resultFolder` for the next time. It may be empty.
    explicit OpenCase(CasePointer source, Path resultFolder = {})
        : m_case(std::move(source)), m_runs(*m_case), m_resultFolder(std::move(resultFolder))
    {}

    const Case& source() const { return *m_case; }

    const CasePointer& sourcePointer() const { return m_case; }

    const Runs& runs() const { return m_runs; }

    const Path& resultFolder() const { return m_resultFolder; }

    /// The result of this type, from `compute` if it is not there yet. It lives as long as this object. If `compute`
    /// throws, the next caller tries again. Waiting for another thread can be cancelled too.
    template<typename Value, typename Compute>
    const Value& shared(const Progress& progress, const Compute& compute) const
    {
        const auto make = [&] { return std::make_shared<const Value>(compute()); };
        return *static_cast<const Value*>(sharedOfType(typeid(Value), progress, make));
    }

    /// Whether `shared` has that result already. It never waits.
    template<typename Value>
    bool has() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_finished.contains(typeid(Value));
    }

private:
    struct SharedResult {
        std::timed_mutex mutex;
        std::shared_ptr<const void> value;
    };

    const void* sharedOfType(std::type_index type, const Progress& progress,
                             const std::function<std::shared_ptr<const void>()>& make) const;

    CasePointer m_case;
    Runs m_runs;
    Path m_resultFolder;
    mutable std::mutex m_mutex;
    mutable std::map<std::type_index, SharedResult> m_results;
    mutable std::set<std::type_index> m_finished;
};

using OpenCasePointer = std::shared_ptr<const OpenCase>;

} // namespace faultline::inline cases

#include "core/case/query/open_case.h"

#include <chrono>

namespace faultline::inline cases {

const void* OpenCase::sharedOfType(std::type_index type, const Progress& progress,
                                   const std::function<std::shared_ptr<const void>()>& make) const
{
    std::unique_lock listLock(m_mutex);
    SharedResult& result = m_results[type];
    listLock.unlock();

    std::unique_lock resultLock(result.mutex, std::defer_lock);
    while (!resultLock.try_lock_for(std::chrono::milliseconds(20)))
        progress.throwIfCancelled();
    if (!result.value)
        result.value = make();
    listLock.lock();
    m_finished.insert(type);
    return result.value.get();
}

} // namespace faultline::inline cases

#include "widgets/parts/case_writes.h"

#include "core/base/result.h"
#include "core/case/file/case_writer.h"
#include "widgets/parts/work_queue.h"

#include <filesystem>
#include <tuple>

namespace faultline::widgets {

namespace {

WorkQueue& caseWriteQueue()
{
    static WorkQueue queue;
    return queue;
}

} // namespace

void writeToCaseLater(const Path& casePath, std::function<void()> write)
{
    caseWriteQueue().add([casePath, write = std::move(write)] {
        std::ignore = attempt([&] {
            if (std::filesystem::exists(casePath)) // Else the writer would leave an empty case in its place.
                write();
        });
    });
}

void writeSettingLater(const Path& casePath, const std::string& key, const std::string& value)
{
    writeToCaseLater(casePath, [casePath, key, value] { CaseWriter(casePath).setSetting(key, value); });
}

std::shared_future<void> whenCasesAreWritten()
{
    return caseWriteQueue().whenDone();
}

} // namespace faultline::widgets

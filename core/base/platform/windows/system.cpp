#include "core/base/platform/system.h"

#include "core/base/platform/startup.h"
#include "core/base/platform/windows/win32.h"

#include <QString>
#include <QSysInfo>
#include <malloc.h>

namespace faultline::inline base {

std::string loginName()
{
    return qEnvironmentVariable("USERNAME").toStdString();
}

std::string hostName()
{
    return QSysInfo::machineHostName().toStdString();
}

std::int64_t ownProcessId()
{
    return GetCurrentProcessId();
}

bool isProcessRunning(std::int64_t id)
{
    const Handle process = ownedHandle(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    if (!process)
        return GetLastError() == ERROR_ACCESS_DENIED;
    return WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

/// The one for the console, also while the window runs.
Path ownProgram()
{
    return portableFolder() / "bin/faultline.exe";
}

void returnFreeMemory()
{
    _heapmin();
}

} // namespace faultline::inline base

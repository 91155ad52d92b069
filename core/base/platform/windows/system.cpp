#include "core/base/platform/system.h"

#include "core/base/platform/startup.h"
#include "core/base/platform/windows/win32.h"

#include <QString>
#include <QSysInfo>
#include <malloc.h>
#include <ws2tcpip.h>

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

int ipVersionOf(std::string_view text)
{
    const std::string terminated(text);
    in6_addr address{};
    if (inet_pton(AF_INET, terminated.c_str(), &address) == 1)
        return 4;
    return inet_pton(AF_INET6, terminated.c_str(), &address) == 1 ? 6 : 0;
}

void returnFreeMemory()
{
    _heapmin();
}

} // namespace faultline::inline base

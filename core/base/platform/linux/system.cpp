#include "core/base/platform/system.h"

#include "core/base/platform/startup.h"

#include <malloc.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace faultline::inline base {

std::string loginName()
{
    std::array<char, 4096> buffer{};
    passwd entry{};
    passwd* found = nullptr;
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? found->pw_name : "";
}

std::string hostName()
{
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

std::int64_t ownProcessId()
{
    return getpid();
}

bool isProcessRunning(std::int64_t id)
{
    return id > 0 && (kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH);
}

Path ownProgram()
{
    if (!portableFolder().empty())
        return portableFolder() / "bin/faultline";

    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

void returnFreeMemory()
{
    malloc_trim(0);
}

} // namespace faultline::inline base

// QProcess starts a program with clone(), which stops ThreadSanitizer. Programs built with it get this one instead.
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdarg>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int clone(int (*child)(void*), void* /*stack*/, int flags, void* argument, ...) noexcept
{
    const pid_t pid = fork();
    if (pid == 0)
        _exit(child(argument));

    if (pid > 0 && (flags & CLONE_PIDFD) != 0) {
        va_list further;
        va_start(further, argument);
        *va_arg(further, int*) = static_cast<int>(syscall(SYS_pidfd_open, pid, 0));
        va_end(further);
    }
    return pid;
}

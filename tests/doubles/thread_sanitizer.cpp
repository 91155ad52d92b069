// What a program that uses Qt needs to run under ThreadSanitizer.
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdarg>

/// It cannot see the locks inside Qt. A variable would not reach a program that runs behind ssh.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __tsan_default_options()
{
    return "halt_on_error=1 ignore_noninstrumented_modules=1";
}

/// QProcess starts a program with clone(), and ThreadSanitizer follows only fork().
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

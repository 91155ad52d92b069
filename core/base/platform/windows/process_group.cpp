#include "core/base/platform/process_group.h"

#include "core/base/platform/windows/win32.h"

#include <QStandardPaths>

#include <array>
#include <vector>

namespace faultline::inline base {

namespace {

/// Windows itself would look in the current folder first, which may be somebody else's data.
QString locatedProgram(const QString& program)
{
    const QString inPath = QStandardPaths::findExecutable(program);
    const QString ofOpenSsh = qEnvironmentVariable("SystemRoot") + "/System32/OpenSSH/" + program + ".exe";
    return inPath.isEmpty() ? ofOpenSsh : inPath;
}

/// Lets a new process inherit its three streams alone. A file that it inherited could not be renamed or removed.
class StartWithOwnStreams {
public:
    void applyTo(QProcess::CreateProcessArguments& arguments)
    {
        const STARTUPINFOW& usual = *arguments.startupInfo;
        m_streams = {usual.hStdInput, usual.hStdOutput, usual.hStdError};

        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        m_attributes.resize(size);
        m_start = {usual, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data())};
        m_start.StartupInfo.cb = sizeof m_start;
        InitializeProcThreadAttributeList(m_start.lpAttributeList, 1, 0, &size);
        UpdateProcThreadAttribute(m_start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(m_streams.data()), sizeof m_streams, nullptr, nullptr);

        arguments.startupInfo = &m_start.StartupInfo;
        arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
    }

private:
    std::array<HANDLE, 3> m_streams{};
    std::vector<char> m_attributes;
    STARTUPINFOEXW m_start{};
};

} // namespace

/// The job ends with this program, however that ends.
ProcessGroup::ProcessGroup(QProcess& process, const QString& program, const QStringList& arguments)
    : m_job(ownedHandle(CreateJobObjectW(nullptr, nullptr)))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    StartWithOwnStreams start;
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* creation) {
        start.applyTo(*creation);
        creation->flags |= CREATE_NO_WINDOW | CREATE_SUSPENDED; // It must be in the job before it starts others.
        started = creation->processInformation;
    });
    process.start(locatedProgram(program), arguments);
    process.setCreateProcessArgumentsModifier({});
    if (process.state() == QProcess::NotRunning)
        return;

    AssignProcessToJobObject(m_job.get(), started->hProcess);
    ResumeThread(started->hThread);
}

void ProcessGroup::kill() const
{
    TerminateJobObject(m_job.get(), 1);
}

} // namespace faultline::inline base

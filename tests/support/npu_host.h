#pragma once

#include "core/base/path.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

#include <QProcess>

namespace faultline {

/// Runs the event loop until the condition holds; false after a minute.
bool eventually(const std::function<bool()>& condition);

int freeLoopbackPort();

/// A zombie does not count.
bool isRunning(std::int64_t pid);

/// A process of a test, whose output can be waited for. It is killed with the test.
class Running {
public:
    explicit Running(const QStringList& command = {});
    ~Running();
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    /// Both of its outputs so far.
    const std::string& output();

    /// Returns the rest of the first line that holds this. Throws if none comes.
    std::string await(const std::string& text);
    void signal(int number) const;

    /// Waits for its end.
    int status();

    QProcess process;

private:
    std::string m_output;
};

/// Makes this machine a host with CANN and a driver, all doubles, through the environment of this process. They export
/// the small demo. With `overSsh`, the hosts `npu7` and `npu8` lead to it through an sshd on the loopback.
class NpuHost {
public:
    NpuHost(const Scratch& scratch, bool overSsh);
    ~NpuHost();
    NpuHost(const NpuHost&) = delete;
    NpuHost& operator=(const NpuHost&) = delete;

    static bool hasSshd();

    /// The words that steer the doubles.
    void behave(const std::string& words);
    /// `name` is relative to the home, whose `bin` is in the path.
    void writeScript(const Path& name, const std::string& body) const;
    void removeTool(const Path& name) const;
    void installDcmi();
    void installTorchNpu(const std::string& version) const;
    void dropLinks() const;

    /// How often ssh was started.
    std::int64_t loginCount() const;

    /// Puts lines at the top of the configuration of ssh.
    void configureSsh(const std::string& lines) const;

    Path stageParent() const { return m_root / "stage"; }

    Path demo() const { return m_demo; }

    std::string pythonPath() const { return (m_root / "site").string() + ":" DOUBLES_SOURCE; }

    static QString job() { return DOUBLES_SOURCE "/job.py"; }

    static QString msptiJob() { return DOUBLES_BUILT "/mspti_job"; }

    void setVariable(const std::string& name, const std::string& value);

private:
    void link(const Path& target, const Path& name) const;
    void startSshd();

    const Scratch& m_scratch;
    Path m_root;
    Path m_demo;
    std::map<std::string, QByteArray> m_earlierVariables;
    std::optional<Running> m_sshd;
};

} // namespace faultline

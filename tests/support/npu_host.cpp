#include "tests/support/npu_host.h"

#include "core/base/path.h"
#include "core/base/text.h"
#include "core/hosts/ssh/host.h"
#include "core/hosts/ssh/ssh_link.h"

#include <QCoreApplication>
#include <fmt/core.h>
#include <netinet/in.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace faultline {

namespace {

constexpr const char* sshdProgram = "/usr/sbin/sshd";

} // namespace

int freeLoopbackPort()
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    std::ignore = bind(probe, reinterpret_cast<sockaddr*>(&address), size);
    getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
    close(probe);
    return ntohs(address.sin_port);
}

bool eventually(const std::function<bool()>& condition)
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        if (QCoreApplication::instance())
            QCoreApplication::processEvents();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

bool isRunning(std::int64_t pid)
{
    return std::ifstream(fmt::format("/proc/{}/cmdline", pid)).peek() != EOF;
}

Running::Running(const QStringList& command)
{
    if (!command.isEmpty())
        process.start(command.front(), command.mid(1));
}

Running::~Running()
{
    process.kill();
    process.waitForFinished();
}

const std::string& Running::output()
{
    process.waitForFinished(10);
    return m_output += (process.readAllStandardError() + process.readAllStandardOutput()).toStdString();
}

std::string Running::await(const std::string& text)
{
    const auto hasLine = [&] { return output().find('\n', m_output.find(text)) != std::string::npos; };
    eventually([&] { return hasLine() || process.state() == QProcess::NotRunning; });
    if (!hasLine())
        throw std::runtime_error("no line with \"" + text + "\" in: " + m_output);

    const std::size_t start = m_output.find(text) + text.size();
    return m_output.substr(start, m_output.find('\n', start) - start);
}

void Running::signal(int number) const
{
    if (process.processId() > 0)
        kill(static_cast<pid_t>(process.processId()), number);
}

int Running::status()
{
    process.waitForFinished(60'000);
    return process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit ? process.exitCode()
                                                                                                   : -1;
}

NpuHost::NpuHost(const Scratch& scratch, bool overSsh)
    : m_scratch(scratch), m_root(scratch / "host"), m_demo(scratch.writeSmallDemo())
{
    link(DOUBLES_SOURCE "/msprof.py", "cann/tools/profiler/bin/msprof");
    link(DOUBLES_SOURCE "/msprof.py", "cann/tools/profiler/profiler_tool/analysis/msprof/msprof.py");
    link(DOUBLES_SOURCE "/asys.py", "cann/tools/ascend_system_advisor/asys/asys");
    link(DOUBLES_SOURCE "/msaicerr.py", "cann/tools/msaicerr/msaicerr.py");
    link(DOUBLES_BUILT "/libmspti.so", "cann/lib64/libmspti.so");
    link(DOUBLES_SOURCE "/npu_smi.py", "bin/npu-smi");
    link(DOUBLES_SOURCE "/ascend_dmi.py", "bin/ascend-dmi");
    link(DOUBLES_SOURCE "/docker.py", "bin/docker");
    link("/usr/bin/python3", "bin/python3"); // A version manager's shim is ten times slower to start.
    writeScript("bin/getent", fmt::format("echo user:x:0:0::{}:/bin/sh", m_root.string()));
    writeScript("bin/dmesg", "cat \"$HOME/kernel-ring\"");
    writeScript("bin/journalctl", "exit 1");
    writeScript("bin/hccn_tool", R"([ "$2 $3" = "0 -ip" ] && echo ipaddr:29.0.0.10)");
    fs::create_directories(stageParent());

    setVariable("PATH", (m_root / "bin").string() + ':' + qgetenv("PATH").toStdString());
    setVariable("ASCEND_HOME_PATH", m_root / "cann");
    setVariable("XDG_CACHE_HOME", m_root / "cache");
    setVariable("HOME", m_root);
    setVariable("DOUBLE_DEMO", m_demo);
    setVariable("DOUBLE_HOME", m_root);
    setVariable("PYTHONDONTWRITEBYTECODE", "1");
    behave({});
    if (overSsh)
        startSshd();
}

NpuHost::~NpuHost()
{
    closeSshLinks();
    for (const auto& [name, value] : m_earlierVariables)
        std::ignore = value.isNull() ? qunsetenv(name.c_str()) : qputenv(name.c_str(), value);
}

bool NpuHost::hasSshd()
{
    return fs::exists(sshdProgram) && fs::exists("/usr/bin/ssh");
}

void NpuHost::setVariable(const std::string& name, const std::string& value)
{
    m_earlierVariables.try_emplace(name, qgetenv(name.c_str()));
    qputenv(name.c_str(), QByteArray::fromStdString(value));
}

void NpuHost::link(const Path& target, const Path& name) const
{
    fs::create_directories((m_root / name).parent_path());
    fs::create_symlink(target, m_root / name);
}

void NpuHost::writeScript(const Path& name, const std::string& body) const
{
    fs::permissions(m_scratch.write("host" / name, "#!/bin/sh\n" + body + '\n'), fs::perms::owner_all);
}

void NpuHost::behave(const std::string& words)
{
    setVariable("DOUBLE", words);
    writeScript("cann/set_env.sh",
                fmt::format("export DOUBLE={} PYTHONPATH={}", shellWord(words), shellWord(pythonPath())));
}

void NpuHost::removeTool(const Path& name) const
{
    fs::remove(m_root / name);
}

void NpuHost::installTorchNpu(const std::string& version) const
{
    m_scratch.write("host/site/torch_npu-0.dist-info/METADATA", "Name: torch_npu\nVersion: " + version + '\n');
}

void NpuHost::installDcmi()
{
    link(DOUBLES_BUILT "/libdcmi.so", "driver/libdcmi.so");
    setVariable("LD_LIBRARY_PATH", m_root / "driver");
}

/// Like many a real one, its login prints a greeting.
void NpuHost::startSshd()
{
    for (const char* key : {"host_key", "user_key"})
        Running({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", (m_root / key).c_str()}).status();

    const int port = freeLoopbackPort();
    std::string variables;
    for (const auto& [name, earlier] : m_earlierVariables)
        variables += fmt::format(" \"{}={}\"", name, qgetenv(name.c_str()).toStdString());
    m_scratch.write(
        "host/sshd_config",
        fmt::format("ListenAddress 127.0.0.1:{1}\nHostKey {0}/host_key\nAuthorizedKeysFile {0}/user_key.pub\n"
                    "StrictModes no\nPidFile none\nKexAlgorithms curve25519-sha256\nSetEnv{2}\n"
                    "ForceCommand echo Welcome; eval \"$SSH_ORIGINAL_COMMAND\"\n",
                    m_root.string(), port, variables));
    m_scratch.write("host/known_hosts", "npu " + readFile(m_root / "host_key.pub"));
    m_scratch.write(
        "host/ssh_config",
        fmt::format(
            "Host npu7 npu8\nHostKeyAlias npu\nHost *\nHostName 127.0.0.1\nPort {1}\nIdentityFile {0}/user_key\n"
            "IdentitiesOnly yes\nUserKnownHostsFile {0}/known_hosts\n",
            m_root.string(), port));
    writeScript("bin/ssh",
                fmt::format("echo $$ >>{0}/ssh_pids\nexec /usr/bin/ssh -F {0}/ssh_config \"$@\"", m_root.string()));

    if (std::error_code ignored; geteuid() == 0)
        fs::create_directories("/run/sshd", ignored);
    m_sshd.emplace(QStringList{sshdProgram, "-D", "-e", "-f", (m_root / "sshd_config").c_str()})
        .await("Server listening");
}

void NpuHost::dropLinks() const
{
    forEachLine(readFile(m_root / "ssh_pids"), [this](std::string_view line) {
        std::string command;
        std::getline(std::ifstream(fmt::format("/proc/{}/cmdline", line)), command);
        if (contains(command, (m_root / "ssh_config").string()))
            kill(static_cast<pid_t>(*parseInteger(line)), SIGKILL);
    });
}

std::int64_t NpuHost::loginCount() const
{
    return std::ranges::count(readFile(m_root / "ssh_pids"), '\n');
}

void NpuHost::configureSsh(const std::string& lines) const
{
    m_scratch.write("host/ssh_config", lines + '\n' + readFile(m_root / "ssh_config"));
}

} // namespace faultline

#include "tests/support/login_server.h"

#include "core/base/path.h"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

namespace faultline {

namespace {

Path wrapperFolder()
{
    for (const char* folder : {"/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu"}) {
        if (fs::exists(Path(folder) / "libpam_wrapper.so"))
            return folder;
    }
    return {};
}

} // namespace

bool LoginServer::isInstalled()
{
    return NpuHost::hasSshd() && !wrapperFolder().empty();
}

/// pam_wrapper has sshd read its rules for PAM from our folder.
LoginServer::LoginServer(const Scratch& scratch, const NpuHost& host, Method method)
{
    const Path root = scratch / "host";
    const std::string module = (wrapperFolder() / "pam_wrapper/pam_matrix.so").string();
    const Path accounts =
        scratch.write("host/accounts", fmt::format("{}:{}:sshd\n", getpwuid(geteuid())->pw_name, password));
    scratch.write("host/pam/sshd", fmt::format("auth required {0} passdb={1}\naccount required {0} passdb={1}\n"
                                               "session required {0} passdb={1}\n",
                                               module, accounts.string()));

    const int port = freeLoopbackPort();
    const bool takesPassword = method == Method::Password;
    const Path configuration = scratch.write(
        "host/gate_config",
        fmt::format("ListenAddress 127.0.0.1:{1}\nHostKey {0}/host_key\nPidFile none\nUsePAM yes\nPermitRootLogin yes\n"
                    "PubkeyAuthentication no\nPasswordAuthentication {2}\nKbdInteractiveAuthentication {3}\n"
                    "KexAlgorithms curve25519-sha256\nSetEnv HOME={0} \"PATH={4}\" PYTHONDONTWRITEBYTECODE=1\n",
                    root.string(), port, takesPassword ? "yes" : "no", takesPassword ? "no" : "yes",
                    qgetenv("PATH").toStdString()));
    host.configureSsh(fmt::format("Host gate\nPort {}\nHostKeyAlias npu\nHost *", port));

    m_sshd
        .emplace(QStringList{"env", "LD_PRELOAD=libpam_wrapper.so", "PAM_WRAPPER=1",
                             QString("PAM_WRAPPER_SERVICE_DIR=") + (root / "pam").c_str(), "/usr/sbin/sshd", "-D", "-e",
                             "-f", configuration.c_str()})
        .await("Server listening");
}

} // namespace faultline

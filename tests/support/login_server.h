#pragma once

#include "tests/support/npu_host.h"
#include "tests/support/rooms.h"

namespace faultline {

/// An sshd on the loopback that takes passwords. The password exists only in the files of the test.
/// The host `gate` leads to it, for a user of `NpuHost`'s ssh.
class LoginServer {
public:
    enum class Method : std::uint8_t { Password, KeyboardInteractive };

    static constexpr const char* password = "made-up words";

    LoginServer(const Scratch& scratch, const NpuHost& host, Method method);

    static bool isInstalled();

private:
    std::optional<Running> m_sshd;
};

} // namespace faultline

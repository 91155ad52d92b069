#pragma once

#include "core/hosts/ssh/channel.h"
#include "core/hosts/ssh/host.h"
#include "core/hosts/ssh/login_prompts.h"

namespace faultline::hosts {

/// One run of the user's `ssh`, with a bash script at the other end.
class SshSession : public Channel {
public:
    /// Returns once the user is logged in. Otherwise it throws an `Error` with the cause and its fix.
    SshSession(const Host& host, std::string_view script, const std::vector<std::string>& arguments,
               const IsWanted& isWanted);

    void write(std::string_view input) override { m_ssh->write(input); }

    void closeInput() override { m_ssh->closeInput(); }

    ChannelOutput read(std::chrono::milliseconds patience) override;

    bool isAtEnd() const override { return m_early.output.empty() && m_ssh->isAtEnd(); }

    int status() const override { return m_ssh->status(); }

private:
    void awaitLogin(const Host& host, bool canAsk, const IsWanted& isWanted);

    std::optional<AskpassServer> m_askpass; ///< It must outlive ssh.
    std::optional<ProcessChannel> m_ssh;
    ChannelOutput m_early; ///< What has come together with the end of the login.
};

} // namespace faultline::hosts

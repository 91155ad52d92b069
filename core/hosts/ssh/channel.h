#pragma once

#include "core/base/platform/process_group.h"

#include <QProcess>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace faultline::hosts {

/// What ssh exits with if it fails itself.
constexpr int linkFailureStatus = 255;

struct ChannelOutput {
    std::string output;
    std::string errors;
};

/// The input and output of a command that runs, here or on a host. It belongs to one thread.
class Channel {
public:
    Channel() = default;
    virtual ~Channel() = default;
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    virtual void write(std::string_view input) = 0;
    virtual void closeInput() = 0;

    /// What has come since the last call. It waits only if that is nothing.
    virtual ChannelOutput read(std::chrono::milliseconds patience) = 0;

    /// Whether the command has ended, and all its output is read.
    virtual bool isAtEnd() const = 0;

    /// Once it is at its end.
    virtual int status() const = 0;
};

/// A command on this machine. It is killed with this object.
class ProcessChannel : public Channel {
public:
    explicit ProcessChannel(const std::vector<std::string>& command,
                            const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
    ~ProcessChannel() override;

    void write(std::string_view input) override;
    void closeInput() override;
    ChannelOutput read(std::chrono::milliseconds patience) override;
    bool isAtEnd() const override;
    int status() const override;

private:
    QProcess m_process;
    std::optional<ProcessGroup> m_group;
};

} // namespace faultline::hosts

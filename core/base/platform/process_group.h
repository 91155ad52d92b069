#pragma once

#include <QProcess>

#include <cstdint>
#include <memory>

namespace faultline::inline base {

/// A process with all that it starts. Ctrl+C reaches only this program, which ends the process in good order. The
/// process does not inherit the signals that this program ignores.
class ProcessGroup {
public:
    /// Starts the program, which is looked up in the path, and waits until it runs or has failed to.
    ProcessGroup(QProcess& process, const QString& program, const QStringList& arguments);

    void kill() const;

private:
    std::shared_ptr<void> m_job;                ///< On Windows.
    [[maybe_unused]] std::int64_t m_leader = 0; ///< On Linux.
};

} // namespace faultline::inline base

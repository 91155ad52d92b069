#pragma once

class QProcess;

namespace faultline::inline base {

/// Makes a process that is yet to start the leader of a group of its own. Ctrl+C then reaches only this program,
/// which ends the process in good order. The process does not inherit the signals that this program ignores.
void startInOwnGroup(QProcess& process);

/// Kills such a process, and all that it has started.
void killGroup(const QProcess& process);

} // namespace faultline::inline base

#pragma once

namespace faultline::app {

/// Runs the program and returns its exit status.
int runCommandLine(int argc, char** argv);

} // namespace faultline::app

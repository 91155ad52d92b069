#pragma once

#include "core/failures/failure/failure.h"

namespace faultline::failures {

constexpr const char* killedKind = "process_killed";

/// Two ways of ending need no signature: an exception of the program's own, and a signal that a launcher or a shell
/// reports. If `error` is one of them, this gives `problem` its kind and its words.
void namePlainEnding(const Clue& error, Failure& problem);

} // namespace faultline::failures

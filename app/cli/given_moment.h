#pragma once

#include "app/cli/command.h"

namespace faultline::app {

/// Without a unit, nanoseconds since the epoch; with one, the time since the start of the case.
struct GivenMoment {
    Nanos value = 0;
    bool isRelative = false;

    Nanos in(const Case& source) const;
};

CLI::Option* addMoment(CLI::App& app, const std::string& name, GivenMoment& moment, const std::string& help);

} // namespace faultline::app

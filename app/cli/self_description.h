#pragma once

#include <CLI/App.hpp>

#include <ostream>

namespace faultline::app {

/// Puts the help of a command and of all below it into the user's language.
void translateHelp(CLI::App& app);

/// Each text of that help, ended by a zero byte, for the catalogue of translations.
void printHelpTexts(CLI::App& app, std::ostream& out);

/// As roff, for `man`.
void printManual(const CLI::App& app, std::ostream& out);

/// The commands, options or values that may come after `words`, one a line. Nothing where a path or free text may.
void printCompletions(const CLI::App& app, const std::vector<std::string>& words, std::ostream& out);

} // namespace faultline::app

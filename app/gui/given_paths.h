#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace faultline::app {

/// Standard input and paths on other hosts stay as they are.
QStringList absolutePaths(QStringList paths);

std::vector<std::string> toStdStrings(const QStringList& texts);
QStringList toQStrings(const std::vector<std::string>& texts);

} // namespace faultline::app

#pragma once

#include "core/base/text.h"

#include <map>

namespace faultline::hosts {

/// The lines of `key=value` that a script has printed.
class PrintedFacts {
public:
    explicit PrintedFacts(std::string_view text)
    {
        forEachLine(text, [this](std::string_view line) {
            if (const std::size_t equals = line.find('='); equals != std::string_view::npos)
                m_values[std::string(line.substr(0, equals))].emplace_back(trimmed(line.substr(equals + 1)));
        });
    }

    std::vector<std::string> all(const std::string& key) const
    {
        return m_values.contains(key) ? m_values.at(key) : std::vector<std::string>();
    }

    /// The last; empty if there is none.
    std::string operator[](const std::string& key) const
    {
        return m_values.contains(key) ? m_values.at(key).back() : "";
    }

private:
    std::map<std::string, std::vector<std::string>> m_values;
};

} // namespace faultline::hosts

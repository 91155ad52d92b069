#pragma once

#include <CLI/App.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace faultline::app {

/// An option whose value is one of these words, in any letter case.
template<typename Value>
CLI::Option* addChoice(CLI::App& app, const std::string& name, Value& value,
                       const std::vector<std::pair<std::string, Value>>& choices, const std::string& description)
{
    std::vector<std::string> words;
    for (const auto& choice : choices)
        words.push_back(choice.first);

    const auto take = [&value, choices](const std::string& word) {
        value = std::ranges::find(choices, word, &std::pair<std::string, Value>::first)->second;
    };
    return app.add_option_function<std::string>(name, take, description)
        ->transform(CLI::IsMember(words, CLI::ignore_case));
}

} // namespace faultline::app

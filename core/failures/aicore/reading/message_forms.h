#pragma once

#include "core/base/re2.h"
#include "core/case/model/fault.h"

#include <memory>

namespace faultline::failures {

/// How to read one value of a message. The pattern matches the tight text (see `Passage`) and captures the value.
struct FieldRule {
    enum Mode : std::uint8_t {
        Tight,
        Spaced,     ///< The value gets its blanks back.
        RestOfLine, ///< It starts at the capture and runs to the end of that line.
    };

    FieldRule(std::string name, const std::string& pattern, Mode mode = Tight);

    std::string name; ///< Of several rules with one name, the first that matches counts.
    std::shared_ptr<const RE2> pattern;
    Mode mode;
};

/// A message of the vendor's software: the words that open it, and its fields, each found on its own.
struct MessageForm {
    MessageForm(ClueKind kind, const std::string& opening, std::vector<FieldRule> fields,
                std::map<std::string, std::string> givenFields = {});

    ClueKind kind;
    std::shared_ptr<const RE2> opening;
    std::vector<FieldRule> fields;
    std::map<std::string, std::string> givenFields; ///< What follows from the opening alone.
    /// Not 0 for a fragment. It is part of a core's report or extension that has opened within so many characters
    /// before.
    std::size_t reach = 0;
};

const std::vector<MessageForm>& messageForms();

/// Matches a line as it was written, if it may be part of one of these messages.
std::string suspiciousLinePattern();

/// `2025-05-08-09:56:18.526.761`
constexpr std::string_view logTimePattern = R"(\d{4}-\d\d-\d\d-\d\d:\d\d:\d\d\.\d{3}\.\d{3})";

} // namespace faultline::failures

#pragma once

#include <string>
#include <string_view>

namespace faultline::inline base {

constexpr std::string_view maskedValue = "<masked>";

/// Matches where `maskSecrets` may have something to do.
std::string secretHintPattern();

/// Hides secrets in the forms that docs/faults.md lists. Lines stay lines.
void maskSecrets(std::string& text);
std::string withoutSecrets(std::string text);

/// Whether `maskSecrets` may change this text. It is quicker, and needs no copy.
bool mayHoldSecret(std::string_view text);

/// For a key and a value that are stored apart, such as `api_key` among the arguments of a trace event.
bool isSecretKey(std::string_view key);
bool isSecretValue(std::string_view key, std::string_view value);

/// Whether a variable of a job's environment is one that describes the job, and so may be kept.
bool isHarmlessVariable(std::string_view name);

} // namespace faultline::inline base

#include "core/failures/codes/error_codes.h"

#include "core/base/knowledge.h"
#include "core/base/re2.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace faultline::failures {

namespace {

std::optional<Message> meaningInTable(const std::vector<KnowledgeRow>& rows, std::string_view code)
{
    const auto row = std::ranges::find(rows, code, [](const KnowledgeRow& one) { return one.at("code"); });
    return row == rows.end() ? std::nullopt : std::optional(translatable(row->at("meaning")));
}

std::optional<Message> listedMeaningOf(const std::string& code)
{
    static const std::vector<KnowledgeRow> statusCodes = readKnowledge("status_codes");
    std::optional<Message> meaning = meaningInTable(statusCodes, code);
    if (!meaning)
        meaning = meaningInTable(callCodes(), code);
    return meaning ? std::optional(msg("The code %1 means: %2.").with(code, *meaning)) : std::nullopt;
}

Message meaningOfCannCode(const std::string& code)
{
    static const std::map<char, const char*> modules = {
        {'1', "GE"},      {'2', "FE"},   {'3', "AI CPU"},  {'4', "TEFusion"}, {'B', "TBE"},
        {'E', "Runtime"}, {'H', "ACL"},  {'I', "HCCL"},    {'J', "HCCP"},     {'K', "Profiling"},
        {'L', "Driver"},  {'P', "Dump"}, {'Z', "Operator"}};
    const auto module = modules.find(code[1]);
    if (module == modules.end())
        return msg("The code %1 comes from CANN.").with(code);
    return msg("The code %1 comes from CANN's module %2.").with(code, module->second);
}

Message meaningOfStatus(const std::string& code)
{
    if (code.starts_with('1'))
        return msg("The code %1 means that CANN refused a call or its arguments.").with(code);
    if (code.starts_with('2'))
        return msg("The code %1 means that a resource or a feature is lacking.").with(code);
    return msg("The code %1 means an error inside CANN or on the device.").with(code);
}

/// `ERR`, two digits for torch_npu's module, and three for the error.
std::optional<Message> meaningOfTorchCode(const std::string& code)
{
    if (code.ends_with("999"))
        return std::nullopt;
    const std::map<std::string, const char*> callees = {{"100", "ACL"}, {"200", "HCCL"}, {"300", "GE"}};
    const auto callee = callees.find(code.substr(5));
    if (callee == callees.end()) {
        const std::optional<Message> check = meaningInTable(callCodes(), code.substr(5));
        if (check && code[5] == '0')
            return msg("The code %1 means that one of torch_npu's own checks failed: %2.").with(code, *check);
        return msg("The code %1 means that one of torch_npu's own checks failed.").with(code);
    }
    return msg("The code %1 means that torch_npu's call into %2 failed.").with(code, callee->second);
}

} // namespace

std::optional<Message> meaningOfSignal(int signal)
{
    switch (signal) {
    case 2:
        return msg("Signal 2 (SIGINT) means that somebody interrupted the process, as with Ctrl+C.");
    case 6:
        return msg("Signal 6 (SIGABRT) means that the process stopped itself; the lines above may say why.");
    case 7:
        return msg("Signal 7 (SIGBUS) is a bad memory access, often because /dev/shm is too small.");
    case 9:
        return msg("Signal 9 (SIGKILL) often means that the host or the container ran out of memory; dmesg tells.");
    case 11:
        return msg("Signal 11 (SIGSEGV) means that the process crashed on a CPU.");
    case 15:
        return msg("Signal 15 (SIGTERM) means that a user, a launcher or a scheduler ended the process.");
    default:
        return std::nullopt;
    }
}

int signalIn(std::string_view text)
{
    static const RE2 number(R"((?i)(?:code[ :=]+-|signal:? )(\d{1,2})\b)", RE2::Latin1);
    static const RE2 shellStatus(R"((?i)(?:code|status)[ :=]+(1[3-5]\d)\b)", RE2::Latin1);
    static const std::vector<std::pair<std::string_view, int>> words = {
        {"SIGINT", 2},   {"KeyboardInterrupt", 2}, {"SIGABRT", 6},    {"Aborted", 6},
        {"SIGBUS", 7},   {"Bus error", 7},         {"SIGKILL", 9},    {"Killed", 9},
        {"SIGSEGV", 11}, {"SIGTERM", 15},          {"Terminated", 15}};
    constexpr int shellOffset = 128;

    int signal = 0;
    if (RE2::PartialMatch(text, number, &signal))
        return signal;
    if (RE2::PartialMatch(text, shellStatus, &signal))
        return signal - shellOffset;
    const auto word = std::ranges::find_if(words, [&](const auto& entry) { return contains(text, entry.first); });

    // Ray lists the same signals for every death.
    return word == words.end() || contains(text, "worker died") ? 0 : word->second;
}

const std::vector<KnowledgeRow>& callCodes()
{
    static const std::vector<KnowledgeRow> rows = readKnowledge("call_codes");
    return rows;
}

std::optional<Message> decodeCodeIn(std::string_view text)
{
    static const RE2 cannCode(R"(\b(E[1-9A-Z]\d{4})\b)", RE2::Latin1);
    static const RE2 status(
        R"((?i)(?:code(?: is)?|result|\bret(?:urn)?(?: is)?|error|failed) ?[:=\[(]? ?([1-5][046]\d{4})\b)",
        RE2::Latin1);
    static const RE2 torchCode(R"(\b(ERR\d{5})\b)", RE2::Latin1);
    static const RE2 healthEvent(R"((?i)event_? ?id[=:] *\[?(0x[0-9a-f]{8}))", RE2::Latin1);

    std::string code;
    if (RE2::PartialMatch(text, cannCode, &code) && !code.ends_with("9999") && !code.ends_with("8888"))
        return listedMeaningOf(code).value_or(meaningOfCannCode(code));
    if (RE2::PartialMatch(text, status, &code))
        return listedMeaningOf(code).value_or(meaningOfStatus(code));
    if (RE2::PartialMatch(text, torchCode, &code))
        return meaningOfTorchCode(code);
    if (const HealthEvent* event = RE2::PartialMatch(text, healthEvent, &code) ? findHealthEvent(code) : nullptr)
        return msg("The event %1 means %2.").with(code, event->meaning);
    return meaningOfSignal(signalIn(text));
}

} // namespace faultline::failures

#include "core/case/model/mstx_message.h"

#include "core/base/text.h"
#include "core/case/model/slice.h"

#include <algorithm>

namespace faultline::inline cases {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

/// `{"key": "value", ...}`: flat, all strings, and not valid JSON since each quote may follow a backslash.
Fields quotedFields(std::string_view message)
{
    std::string plain(message);
    std::erase(plain, '\\');

    const std::vector<std::string_view> parts = split(plain, '"');
    Fields fields;
    for (std::size_t key = 1; key + 3 < parts.size(); key += 4) {
        if (trimmed(parts[key + 1]) != ":")
            return {};
        fields.emplace_back(parts[key], parts[key + 2]);
    }
    return fields;
}

Fields positionalFields(std::string_view message, char separator)
{
    const std::vector<std::string_view> parts = split(message, separator);
    if (parts.size() != 4)
        return {};
    return {{"opName", std::string(parts[0])},
            {"groupName", std::string(parts[1])},
            {"dataType", std::string(parts[2])},
            {"count", std::string(parts[3])}};
}

Fields communicationFields(std::string_view message)
{
    constexpr std::string_view prefix = "comm:";
    if (message.starts_with('{'))
        return quotedFields(message);
    if (message.starts_with(prefix))
        return positionalFields(message.substr(prefix.size()), ',');
    return positionalFields(message, '@');
}

std::optional<MstxMessage> asCommunication(std::string_view message)
{
    if (!contains(message, "Hccl"))
        return std::nullopt;

    Fields fields = communicationFields(message);
    const auto name = std::ranges::find(fields, "opName", &Fields::value_type::first);
    if (name == fields.end() || !name->second.starts_with("Hccl"))
        return std::nullopt;

    const std::string label = name->second;
    return MstxMessage{.role = RangeRole::Communication, .label = label, .fields = std::move(fields)};
}

std::optional<MstxMessage> asFlopCount(std::string_view message)
{
    const std::size_t dash = message.find('-');
    if (dash == std::string_view::npos || !parseReal(message.substr(0, dash)))
        return std::nullopt;
    return MstxMessage{.role = RangeRole::Flops,
                       .label = std::string(message.substr(dash + 1)),
                       .fields = {{"flops", std::string(message.substr(0, dash))}}};
}

std::optional<std::int64_t> stepNumber(std::string_view message)
{
    constexpr std::string_view prefix = "step ";
    return message.starts_with(prefix) ? parseInteger(message.substr(prefix.size())) : profilerStepNumber(message);
}

RangeRole roleOfPlainMessage(std::string_view message)
{
    if (message == "dataloader")
        return RangeRole::Dataloader;
    if (message == "save_checkpoint")
        return RangeRole::Checkpoint;
    if (message == "forward")
        return RangeRole::Forward;
    if (message == "step" || stepNumber(message))
        return RangeRole::Step;
    return RangeRole::User;
}

} // namespace

std::string_view roleName(RangeRole role)
{
    switch (role) {
    case RangeRole::Communication:
        return "communication";
    case RangeRole::Dataloader:
        return "dataloader";
    case RangeRole::Forward:
        return "forward";
    case RangeRole::Step:
        return "step";
    case RangeRole::Checkpoint:
        return "checkpoint";
    case RangeRole::Flops:
        return "flops";
    case RangeRole::User:
        break;
    }
    return "user";
}

MstxMessage parseMstxMessage(std::string_view message, std::string_view domain)
{
    if (const auto communication = asCommunication(message))
        return *communication;
    if (const auto flops = domain == "mfu_flops" ? asFlopCount(message) : std::nullopt)
        return *flops;
    if (domain == "communication")
        return {.role = RangeRole::Communication, .label = std::string(message)};
    return {.role = roleOfPlainMessage(message), .label = std::string(message), .step = stepNumber(message)};
}

} // namespace faultline::inline cases

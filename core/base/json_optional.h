#pragma once

#include <nlohmann/json.hpp>

#include <optional>

/// What is not set is `null`.
template<typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& target, const std::optional<T>& value) { target = value ? json(*value) : json(); }

    static void from_json(const json& source, std::optional<T>& value)
    {
        value = source.is_null() ? std::nullopt : std::optional(source.get<T>());
    }
};

#pragma once

#include "core/case/building/string_pool.h"
#include "core/case/model/kernel_names.h"
#include "importers/lanes/memo.h"

#include <optional>
#include <string_view>

namespace faultline::importers {

/// The vendor wraps the shapes of kernels in literal quotes.
inline std::string_view withoutQuotes(std::string_view text)
{
    const bool isQuoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

using CoreOfTaskType = Memo<StringId, std::optional<StringId>>;

/// `coreOfTaskType` for the texts of a pool. It gives nothing where the type does not tell the core.
inline CoreOfTaskType coreOfTaskTypeIn(StringPool& strings)
{
    return CoreOfTaskType([&strings](StringId type) -> std::optional<StringId> {
        const std::string_view core = coreOfTaskType(strings.text(type));
        if (core.empty())
            return std::nullopt;
        return strings.intern(core);
    });
}

} // namespace faultline::importers

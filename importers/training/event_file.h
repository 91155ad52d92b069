#pragma once

#include "core/base/files/input_file.h"
#include "core/base/message.h"

#include <functional>
#include <optional>

namespace faultline::importers {

/// By the checksum of the first record's length.
bool isEventFile(std::string_view start);

using ScalarVisitor = std::function<void(std::string_view tag, std::int64_t step, double value)>;

/// Visits the scalars of a TensorBoard event file. Says so if it ends inside a record, or is damaged.
std::optional<Message> readEventFile(InputFile& file, const ScalarVisitor& visit);

} // namespace faultline::importers

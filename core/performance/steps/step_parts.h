#pragma once

#include "core/base/table.h"
#include "core/document/palette.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// The four figures by which every page tells of a step. The last three add up to the first.
enum class StepPart : std::uint8_t { StepTime, Computing, Exposed, Idle };

inline constexpr std::array allStepParts = {StepPart::StepTime, StepPart::Computing, StepPart::Exposed, StepPart::Idle};
inline constexpr std::array partsOfStepTime = {StepPart::Computing, StepPart::Exposed, StepPart::Idle};

Message nameOf(StepPart part);
Message definitionOf(StepPart part);
document::Tone toneOf(StepPart part);
/// With its name and its definition.
Column columnOf(StepPart part);
/// Nothing unless this is the key of such a column.
std::optional<StepPart> stepPartOfKey(std::string_view key);

std::optional<Nanos> timeOf(const StepRow& row, StepPart part);

/// Marks the rows whose figures come from cut data. It is empty, and so not shown, where there are none.
Column cutDataColumn();
Cell cutDataCell(const StepRow& row);

} // namespace faultline::performance

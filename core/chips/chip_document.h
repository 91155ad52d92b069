#pragma once

#include "core/chips/history/history.h"
#include "core/document/document.h"

namespace faultline::chips {

/// The assessment with its evidence, what tells the chip from others, and the other chips that its slot has held.
void addChip(document::Document& document, const ChipRecord& chip);

/// The sections that back a request for a replacement: failed tests in the tools' own words, faults, trends, all tests.
void addChipRecord(document::Document& document, const History& history, const ChipRecord& chip);

} // namespace faultline::chips

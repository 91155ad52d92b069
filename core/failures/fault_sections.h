#pragma once

#include "core/failures/diagnosis.h"

namespace faultline::failures {

/// A part of a fault's details, for the window and the command line alike.
struct Section {
    std::string key; ///< In JSON.
    Message title;
    Table table;
};

/// Checks, cores, registers, arguments, tensors, tiling, source and graph. Those with nothing to show have no rows.
std::vector<Section> sectionsOf(const Failure& diagnosed);

Table tensorTable(const std::vector<Tensor>& tensors);

} // namespace faultline::failures

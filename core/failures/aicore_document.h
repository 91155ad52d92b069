#pragma once

#include "core/failures/failure_document.h"

namespace faultline::failures {

// The parts of a failure's document that only an AI Core fault has.

/// The failing launch in the profile, or candidates for it. Nothing if the case has no profile.
void addLaunch(document::Document& document, const Case& source, const AiCoreDetails& aiCore, const FaultLink& link,
               const FailureDetail& detail);
/// What the history says, and which chip the fault counts against.
void addChipHistory(document::Document& document, const Case& source, const Failure& failure, std::size_t index);
/// The map of the cores, then registers, source, tensors, arguments, graph and checks.
void addFaultTables(document::Document& document, const Failure& failure, const FailureDetail& detail);

/// Under a heading, without its empty columns, and with the rows marked that point at the cause.
void addDetailTable(document::Document& document, const Message& title, const Table& table, std::size_t maxRows);

} // namespace faultline::failures

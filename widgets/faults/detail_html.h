#pragma once

#include "core/failures/fault_tables.h"
#include "core/failures/timeline_link.h"
#include "widgets/parts/theme.h"

namespace faultline {

QString html(const Message& message);

/// Nothing if the body is empty.
QString section(const Message& title, const QString& body);

/// A conclusion, in a box with a coloured edge.
QString cardHtml(const Message& title, const Message& text, const QColor& colour, const Theme& theme);

QString factsHtml(const std::vector<Fact>& facts);
QString listHtml(const std::vector<Message>& items);

/// Without its empty columns, and cut after a screenful or two.
QString tableHtml(const Table& table, const Theme& theme);

/// The map of the cores, then registers, source, tensors, arguments, graph and checks.
QString detailsHtml(const Failure& diagnosed, const Theme& theme);

/// The failing launch in the profile, or candidates for it.
QString profileHtml(const Case& source, const Failure& diagnosed, const FaultLink& link);

} // namespace faultline

#pragma once

#include "core/base/progress.h"
#include "core/document/document.h"
#include "core/document/wording.h"

#include <QFont>

class QPainter;

namespace faultline::widgets {

/// An A4 page, in quarters of a point.
namespace paper {
constexpr int unitsPerInch = 288;
constexpr double width = 2381;
constexpr double height = 3368;
constexpr double margin = 170;
constexpr double textWidth = width - 2 * margin;
constexpr double textHeight = height - 2 * margin - 40;

QFont font(double points, bool isBold = false);
} // namespace paper

/// A piece of a report that no page break divides: a line of text, a row of a table, or a figure.
struct Strip {
    double height = 0;
    std::function<void(QPainter&)> draw; ///< With its top left corner at the origin.
    double spaceAbove = 0;               ///< Not at the top of a page.
    bool staysWithNext = false;
    std::shared_ptr<const Strip> header; ///< What goes above it if it starts a page.
};

std::vector<Strip> stripsOf(const document::Document& report, const document::Wording& wording,
                            const Progress& progress);

} // namespace faultline::widgets

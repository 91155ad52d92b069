#pragma once

#include "core/document/document.h"

class QTableView;
class QWidget;

// What a chart, a table or a panel can give to the report or the clipboard.
namespace faultline {

/// Gives a widget's menu "Add to Report…", for as long as a case is open around it.
void offerChartToReport(QWidget& owner, QWidget& menuHolder, const std::function<Drawing()>& draw);

/// Gives the table's menu that and "Copy as Markdown". They take the selected rows if there are several; else the first
/// ones, or, if `startsInView`, those that are in view.
void offerTable(QTableView& table, const std::function<std::vector<Message>()>& notes, bool startsInView = false);

void copyAsMarkdown(const Document& report);

} // namespace faultline

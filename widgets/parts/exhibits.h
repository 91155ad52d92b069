#pragma once

#include "core/case/model/note.h"
#include "core/document/document.h"

#include <QMetaType>

class QLabel;
class QTableView;
class QWidget;

// What a chart, a table or a panel can give to the report or the clipboard.
namespace faultline::widgets {

/// A parent of charts and tables that takes them into the report: a page.
class ExhibitHost {
public:
    virtual ~ExhibitHost() = default;

    /// False outside a case.
    virtual bool takesExhibits() const = 0;

    /// The note holds only its kind, its own title and the chart or table.
    virtual void addToReport(const Note& exhibit) = 0;
};

/// The role under which a model may give the text of a cell or a header as a `Message`, so that a report can show
/// it in any language.
constexpr int messageRole = Qt::UserRole + 100;

/// Names a table or a chart, for a screen reader and in a report.
void nameExhibit(QWidget& exhibit, const Message& name);

/// Sets the label of a `titled` pane. In a report it goes before the name of what is in the pane.
void setPaneTitle(QLabel& label, const Message& title);

/// `content` under a heading that is set in this way.
QWidget* titledExhibit(const Message& title, QWidget* content);

/// Gives a widget's menu "Add to Report…", for as long as a case is open around it.
void offerChartToReport(QWidget& owner, QWidget& menuHolder, const std::function<Drawing()>& draw);

/// Gives the table's menu that and "Copy as Markdown". They take the selected rows if there are several; else the first
/// ones, or, if `startsInView`, those that are in view.
void offerTable(QTableView& table, const std::function<std::vector<Message>()>& notes, bool startsInView = false);

void copyAsMarkdown(const document::Document& document);

} // namespace faultline::widgets

#pragma once

#include "core/case/query/location.h"
#include "core/case/query/slice_details.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace faultline::widgets {

class Notebook;
class RichText;
class TableView;

/// The selected slice: its figures and arguments, the slices linked to it, and what ran inside it.
class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPanel(const Notebook& notebook, QWidget* parent = nullptr);

    /// `details` may be null. `origin` is the raw time of the slice's capture from which starts are counted.
    void setDetails(const CasePointer& source, const std::shared_ptr<const SliceDetails>& details, Nanos origin);

signals:
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    const Notebook& m_notebook;
    QStackedWidget* m_stack;
    RichText* m_fields;
    QTabWidget* m_tables;
    TableView* m_linked;
    TableView* m_inside;
};

} // namespace faultline::widgets

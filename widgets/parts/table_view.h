#pragma once

#include "core/case/query/location.h"
#include "widgets/parts/table_model.h"

#include <QAction>
#include <QTableView>

namespace faultline::widgets {

class BackgroundJob;

/// The one view for every `Table`: sort, filter, copy, export and "Show in Timeline".
class TableView : public QTableView {
    Q_OBJECT

public:
    /// `name` is for a screen reader and for the report.
    explicit TableView(const Message& name);

    /// Hides the columns that have no value, and those named in `hiddenKeys`.
    void setTable(Table table, Nanos origin, const QStringList& hiddenKeys = {});
    void setFilter(const QString& text);

    /// A field that sets the filter. Its key is `filter`.
    QWidget* makeFilterField();

    /// The next table is a newer one of the same rows, so it takes over the current row and the scroll position.
    void keepPlace();

    /// Unless a row is current already.
    void selectFirstRow();

    /// By its position in the table.
    void selectTableRow(std::size_t place);

    /// Makes the row that points at this slice the current one, if there is such a row.
    void selectSlice(SliceId slice);

    const Table& table() const { return m_model->table(); }

    /// Its position in the table. Nothing if no row is current.
    std::optional<std::size_t> currentPlace() const;

    /// The rows that are shown, in their order, with every digit.
    void exportCsv(const QString& path);

signals:
    /// With the row's position in the table.
    void rowChosen(std::size_t row);

    /// By a double click or Enter, on a row that does not lead to the timeline.
    void opened();

    void navigate(const faultline::Location& location);
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void addMenuActions();
    void fitColumns();
    void widenCutColumns();
    const TableRow* currentRow() const;
    void showCurrentInTimeline();
    void copySelection() const;

    struct Place {
        std::vector<Cell> currentRow; ///< What names it. Empty if there is none.
        QPoint scroll;
    };

    void restorePlace(const Place& place);

    std::optional<Place> m_place;
    std::map<int, int> m_widthsOfCutColumns; ///< What their cells would need.
    TableModel* m_model;
    BackgroundJob* m_export;
    QAction* m_showAction = nullptr;
};

} // namespace faultline::widgets

#include "widgets/parts/exhibits.h"

#include "core/base/units.h"
#include "core/document/markdown_writer.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QAbstractItemModel>
#include <QAction>
#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QItemSelectionRange>
#include <QLabel>
#include <QTableView>
#include <QVariant>

#include <numeric>

namespace faultline::widgets {

namespace {

constexpr int maxRowsInReport = 50;
constexpr int maxRowsCopied = 1000;
constexpr const char* exhibitTitleProperty = "exhibitTitle";

/// Null if there is none that takes exhibits.
ExhibitHost* hostOfExhibit(QWidget& exhibit)
{
    for (QWidget* level = &exhibit; level; level = level->parentWidget()) {
        if (auto* host = dynamic_cast<ExhibitHost*>(level))
            return host->takesExhibits() ? host : nullptr;
    }
    return nullptr;
}

Message messageOfItem(const QVariant& message, const QVariant& text)
{
    return message.isValid() ? message.value<Message>() : verbatim(text.toString().toStdString());
}

/// Hides an action whenever its widget is shown outside a case, as the Compare page can be.
class CaseOnlyAction : public QObject {
public:
    CaseOnlyAction(QWidget& owner, QAction& action) : QObject(&action), m_owner(owner), m_action(action)
    {
        owner.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show)
            m_action.setVisible(hostOfExhibit(m_owner) != nullptr);
        return false;
    }

private:
    QWidget& m_owner;
    QAction& m_action;
};

Message titleOfExhibit(const QWidget& widget)
{
    const auto* label = widget.parentWidget()->findChild<QLabel*>("title", Qt::FindDirectChildrenOnly);
    const QVariant ofPane = label ? label->property(exhibitTitleProperty) : QVariant();
    return (ofPane.isValid() ? ofPane : widget.property(exhibitTitleProperty)).value<Message>();
}

void offerToReport(QWidget& owner, QWidget& menuHolder, NoteKind kind, const std::function<void(Note&)>& fill)
{
    QAction* action = menuHolder.addAction(QObject::tr("Add to Report…"), &owner, [&owner, kind, fill] {
        Note exhibit{.anchor = {.kind = kind, .sentence = titleOfExhibit(owner)}};
        fill(exhibit);
        if (ExhibitHost* host = hostOfExhibit(owner))
            host->addToReport(exhibit);
    });
    new CaseOnlyAction(owner, *action);
}

std::vector<int> chosenRows(const QTableView& table, int most, bool startsInView, std::vector<Message>& notes)
{
    std::set<int> selected;
    for (const QItemSelectionRange& range : table.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && std::ssize(selected) < maxRowsCopied; ++row)
            selected.insert(row);
    }

    const int all = table.model()->rowCount();
    std::vector<int> rows(selected.begin(), selected.end());
    if (rows.size() <= 1) {
        const int first = startsInView ? std::max(0, table.rowAt(0)) : 0;
        const int lastInView = startsInView ? table.rowAt(table.viewport()->height() - 1) : -1;
        rows.resize(static_cast<std::size_t>(std::min(most, (lastInView < 0 ? all : lastInView + 1) - first)));
        std::iota(rows.begin(), rows.end(), first);
    }

    if (std::ssize(rows) < all)
        notes.push_back(msg("%1 of %2 rows are listed.").with(formatCount(std::ssize(rows)), formatCount(all)));
    return rows;
}

Grid gridShownIn(const QTableView& table, int maxRows, bool startsInView, std::vector<Message> notes)
{
    const QAbstractItemModel& model = *table.model();
    const std::vector<int> rows = chosenRows(table, maxRows, startsInView, notes);
    Grid grid{.notes = std::move(notes)};
    grid.rows.resize(rows.size());

    for (int column = 0; column < model.columnCount(); ++column) {
        if (table.isColumnHidden(column))
            continue;

        const QVariant alignment = model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole);
        grid.titles.push_back(messageOfItem(model.headerData(column, Qt::Horizontal, messageRole),
                                            model.headerData(column, Qt::Horizontal)));
        grid.isNumeric.push_back(alignment.value<Qt::Alignment>().testFlag(Qt::AlignRight));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const QModelIndex cell = model.index(rows[row], column);
            grid.rows[row].push_back(messageOfItem(cell.data(messageRole), cell.data()));
        }
    }
    return grid;
}

} // namespace

void nameExhibit(QWidget& exhibit, const Message& name)
{
    exhibit.setAccessibleName(toQString(name));
    exhibit.setProperty(exhibitTitleProperty, QVariant::fromValue(name));
}

void setPaneTitle(QLabel& label, const Message& title)
{
    label.setText(toQString(title));
    label.setProperty(exhibitTitleProperty, QVariant::fromValue(title));
}

QWidget* titledExhibit(const Message& title, QWidget* content)
{
    QLabel* label = headingLabel({});
    setPaneTitle(*label, title);
    return titled(label, content);
}

void offerChartToReport(QWidget& owner, QWidget& menuHolder, const std::function<Drawing()>& draw)
{
    offerToReport(owner, menuHolder, NoteKind::Chart, [draw](Note& note) { note.chart = draw(); });
}

void offerTable(QTableView& table, const std::function<std::vector<Message>()>& notes, bool startsInView)
{
    table.addAction(QObject::tr("Copy as Markdown"), &table, [&table, notes, startsInView] {
        if (const Grid grid = gridShownIn(table, maxRowsCopied, startsInView, notes()); !grid.titles.empty())
            copyAsMarkdown({.blocks = {grid}});
    });
    offerToReport(table, table, NoteKind::Table, [&table, notes, startsInView](Note& note) {
        note.table = gridShownIn(table, maxRowsInReport, startsInView, notes());
    });
}

void copyAsMarkdown(const document::Document& document)
{
    QGuiApplication::clipboard()->setText(toQString(document::markdownOf(document, document::Wording(translated))));
}

} // namespace faultline::widgets

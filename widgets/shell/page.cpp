#include "widgets/shell/page.h"

#include "widgets/kit/choices.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/notebook.h"

#include <QShowEvent>

#include <utility>

namespace faultline::widgets {

void Page::setTitle(const Message& title)
{
    m_title = title;
    setAccessibleName(toQString(title));
}

void Page::setSnapshot(CaseSnapshot snapshot)
{
    const CaseSnapshot earlier = std::exchange(m_snapshot, std::move(snapshot));
    takeSnapshot(earlier);
}

void Page::takeSnapshot(const CaseSnapshot& earlier)
{
    if (m_snapshot.source != earlier.source)
        refreshWhenShown();
}

void Page::goTo(const Location& location)
{
    restoreChoicesBelow(*this, location.choices);
}

Location Page::location() const
{
    return {.choices = choicesBelow(*this)};
}

void Page::writeNote()
{
    askForNote({}, *this);
}

bool Page::takesExhibits() const
{
    return Notebook::above(*this) != nullptr;
}

void Page::addToReport(const Note& exhibit)
{
    std::vector<Message> titles = {m_title, exhibit.anchor.sentence};
    std::erase_if(titles, [](const Message& title) { return title.empty(); });
    const Message title = joined(titles, ", ");

    Note note =
        Notebook::above(*this)->draft({.kind = exhibit.anchor.kind, .title = title.english(), .sentence = title});
    note.filterSummary = joined(summaries(), " · ");
    note.table = exhibit.table;
    note.chart = exhibit.chart;
    new NoteEditor(std::move(note), *this);
}

std::vector<Message> Page::summaries() const
{
    return summariesBelow(*this);
}

void Page::refreshWhenShown()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void Page::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace faultline::widgets

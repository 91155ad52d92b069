#include "widgets/notes/marks.h"

#include "core/workspace/notes/anchors.h"
#include "widgets/kit/qt_text.h"

#include <utility>

namespace faultline::widgets {

std::vector<Mark> marksOf(const Case& source, std::span<const Note> notes)
{
    constexpr qsizetype longestName = 200;
    std::vector<Mark> marks;
    for (const Note& note : notes) {
        if (note.isOnTimeline())
            marks.push_back({*note.anchor.time, workspace::findCapture(source, note.anchor),
                             toQString(note.text).simplified().left(longestName), QColor(note.colour), note.uid});
    }

    return marks;
}

std::vector<const Mark*> inDrawingOrder(std::span<const Mark> marks)
{
    std::vector<const Mark*> ordered;
    for (const Mark& mark : marks)
        ordered.push_back(&mark);
    std::ranges::stable_sort(ordered, std::greater(), [](const Mark* mark) { return mark->time.length(); });
    return ordered;
}

Marks::Marks(Notebook& notebook, QObject* parent) : QObject(parent), m_notebook(notebook)
{
    connect(&notebook, &Notebook::changed, this, &Marks::follow);
    follow();
}

void Marks::follow()
{
    m_marks = marksOf(m_notebook.source(), m_notebook.notes());
    emit changed();
}

const Mark* Marks::current() const
{
    const auto found = std::ranges::find(m_marks, m_current, &Mark::uid);
    return found == m_marks.end() ? nullptr : &*found;
}

void Marks::setCurrent(const std::string& uid)
{
    m_current = uid;
    emit changed();
}

void Marks::add(const NoteAnchor& anchor)
{
    const std::vector<Note>& notes = m_notebook.notes();
    if (const auto same = std::ranges::find(notes, anchor, &Note::anchor); same != notes.end())
        return setCurrent(same->uid);

    const auto nameOf = [](qsizetype number) { return tr("Mark %1").arg(number); };
    qsizetype number = std::ssize(m_marks) + 1;
    while (std::ranges::find(m_marks, nameOf(number), &Mark::name) != m_marks.end())
        ++number;

    Note note = m_notebook.draft(anchor);
    note.text = nameOf(number).toStdString();
    m_current = note.uid;
    m_notebook.save(std::move(note));
}

void Marks::recolourCurrent(std::uint32_t rgb)
{
    if (const Note* note = m_notebook.find(m_current)) {
        Note recoloured = *note;
        recoloured.colour = rgb;
        m_notebook.save(std::move(recoloured));
    }
}

void Marks::removeCurrent()
{
    m_notebook.remove(std::exchange(m_current, {}));
}

} // namespace faultline::widgets

#include "widgets/notes/note_html.h"

#include "core/workspace/notes/note_table.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/note_editor.h"

#include <QUrl>

namespace faultline::widgets {

QString notesHtml(std::span<const Note> notes, const Theme& theme)
{
    QString cards;
    for (const Note& note : notes) {
        const QColor colour(note.colour);
        cards +=
            QString("<table cellspacing='0' width='100%' style='margin-top:8px'><tr><td width='4' bgcolor='%1'></td>"
                    "<td bgcolor='%2' style='padding:6px 10px'><span style='white-space:pre-wrap'>%3</span><br>"
                    "<span class='dim'>%4</span> &nbsp;<a href='note:%5'>%6</a></td></tr></table>")
                .arg(colour.name(), theme.tinted(colour, 0.12F).name(), escaped(toQString(note.text)),
                     escaped(toQString(document::bylineOf(note))), QByteArray::fromStdString(note.uid).toHex(),
                     NoteEditor::tr("Edit"));
    }
    return cards;
}

bool followNoteLink(const QUrl& link, QWidget& parent)
{
    if (link.scheme() != "note")
        return false;

    editNote(QByteArray::fromHex(link.path().toLatin1()).toStdString(), parent);
    return true;
}

} // namespace faultline::widgets

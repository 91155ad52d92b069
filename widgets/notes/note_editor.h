#pragma once

#include "widgets/notes/notebook.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace faultline::widgets {

/// Asks for the text, colour and author of a note, or the caption of what goes into the report, and saves it.
/// It opens when it is made, and deletes itself.
class NoteEditor : public QDialog {
    Q_OBJECT

public:
    /// `parent` is served by a notebook.
    NoteEditor(Note note, QWidget& parent);

    void accept() override;

    /// Asks first if text has been typed.
    void reject() override;

private:
    QWidget* makeAuthorRow();

    Notebook& m_notebook;
    Note m_note;
    QPlainTextEdit* m_text;
    QComboBox* m_colour;
    QLineEdit* m_author;
};

/// Opens the editor on a new note.
void askForNote(NoteAnchor anchor, QWidget& parent);

/// Opens the editor on a note, unless it has been removed.
void editNote(const std::string& uid, QWidget& parent);

QIcon swatchOf(std::uint32_t rgb);

} // namespace faultline::widgets

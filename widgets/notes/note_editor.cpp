#include "widgets/notes/note_editor.h"

#include "core/workspace/notes/note_table.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace faultline::widgets {

NoteEditor::NoteEditor(Note note, QWidget& parent)
    : QDialog(parent.window()),
      m_notebook(*Notebook::above(parent)),
      m_note(std::move(note)),
      m_text(named(new QPlainTextEdit(toQString(m_note.text)), tr("Note"))),
      m_colour(named(new QComboBox, tr("Colour"))),
      m_author(named(new QLineEdit(toQString(m_note.author)), tr("Author")))
{
    constexpr qsizetype longestSubject = 400;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_note.isExhibit() ? tr("Add to the Report") : tr("Note"));
    m_text->setPlaceholderText(m_note.isExhibit() ? tr("A caption: what should the reader see here?")
                                                  : tr("What do you see here? Ctrl+Enter saves."));
    m_text->setTabChangesFocus(true);
    m_text->selectAll();

    const QString subject = toQString(workspace::describeAnchor(m_notebook.source(), m_note.anchor)) + '\n' +
                            toQString(m_note.filterSummary);
    QLabel* about = dimLabel(subject.trimmed().left(longestSubject));
    about->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    QLabel* tooLong = plainLabel(tr("The text is too long: a note holds %1 bytes.").arg(Note::longestText));
    markAsProblem(*tooLong, true);
    const auto check = [this, save, tooLong] {
        const auto bytes = static_cast<std::size_t>(m_text->toPlainText().trimmed().toUtf8().size());
        tooLong->setVisible(bytes > Note::longestText);
        save->setEnabled(bytes <= Note::longestText && (bytes > 0 || m_note.isExhibit()));
    };

    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{about, m_text, tooLong, makeAuthorRow(), buttons})
        layout->addWidget(part);
    check();

    connect(m_text, &QPlainTextEdit::textChanged, this, check);
    connect(&m_notebook, &QObject::destroyed, this, [this] { QDialog::reject(); });
    connect(buttons, &QDialogButtonBox::accepted, this, &NoteEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &NoteEditor::reject);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(Qt::CTRL | key, this, save, &QPushButton::click);
    resize(520, 280);
    open();
}

QWidget* NoteEditor::makeAuthorRow()
{
    constexpr int longestAuthor = 100;
    for (const NoteColour& colour : noteColours())
        m_colour->addItem(swatchOf(colour.rgb), toQString(colour.title), colour.rgb);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(m_note.colour)));
    m_author->setMaxLength(longestAuthor);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("Colour")));
    layout->addWidget(m_colour);
    layout->addSpacing(12);
    layout->addWidget(plainLabel(tr("Author")));
    layout->addWidget(m_author, 1);
    return row;
}

void NoteEditor::accept()
{
    m_note.text = m_text->toPlainText().trimmed().toStdString();
    m_note.colour = m_colour->currentData().toUInt();
    m_note.author = m_author->text().trimmed().toStdString();
    m_notebook.save(m_note);
    QDialog::accept();
}

void NoteEditor::reject()
{
    if (m_text->toPlainText().trimmed() == toQString(m_note.text).trimmed() || !isVisible())
        return QDialog::reject();

    auto* question = new QMessageBox(QMessageBox::Question, windowTitle(), tr("Discard what you have typed?"),
                                     QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Discard), &QAbstractButton::clicked, this, [this] { QDialog::reject(); });
    question->open();
}

void askForNote(NoteAnchor anchor, QWidget& parent)
{
    new NoteEditor(Notebook::above(parent)->draft(std::move(anchor)), parent);
}

void editNote(const std::string& uid, QWidget& parent)
{
    if (const Note* note = Notebook::above(parent)->find(uid))
        new NoteEditor(*note, parent);
}

QIcon swatchOf(std::uint32_t rgb)
{
    QPixmap swatch(12, 12);
    swatch.fill(QColor(rgb));
    return swatch;
}

} // namespace faultline::widgets

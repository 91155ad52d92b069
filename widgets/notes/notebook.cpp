#include "widgets/notes/notebook.h"

#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/case_writes.h"

#include <QFileSystemWatcher>
#include <QUndoCommand>
#include <QUndoStack>
#include <QVariant>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace faultline::widgets {

namespace {

constexpr const char* notebookProperty = "notebook";

class NoteChange : public QUndoCommand {
public:
    NoteChange(const QString& title, Note before, Note after, std::function<void(const Note&)> apply)
        : QUndoCommand(title), m_before(std::move(before)), m_after(std::move(after)), m_apply(std::move(apply))
    {}

    void undo() override { m_apply(m_before); }

    void redo() override { m_apply(m_after); }

private:
    Note m_before;
    Note m_after;
    std::function<void(const Note&)> m_apply;
};

const Note* noteIn(const std::vector<Note>& notes, const std::string& uid)
{
    const auto found = std::ranges::find(notes, uid, &Note::uid);
    return found == notes.end() ? nullptr : &*found;
}

Note tombstoneOf(const Note& note)
{
    return {.uid = note.uid, .isRemoved = true};
}

} // namespace

Notebook::Notebook(CasePointer source, Annotations stored, QObject* parent)
    : QObject(parent),
      m_case(std::move(source)),
      m_stored(std::move(stored)),
      m_history(new QUndoStack(this)),
      m_writer(new BackgroundJob(this)),
      m_reader(new BackgroundJob(this)),
      m_watcher(new QFileSystemWatcher(this))
{
    combine();
    if (!m_case->path().empty())
        m_watcher->addPath(toQString(m_case->path().string()));
    connect(m_writer, &BackgroundJob::failed, this, &Notebook::notSaved);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &Notebook::reload);
}

Notebook::~Notebook()
{
    if (m_unsaved.isEmpty())
        return;
    const Path path = m_case->path();
    writeToCaseLater(path, [path, changes = m_unsaved, earlierWrite = m_writer->whenIdle()] {
        earlierWrite.wait();
        NoteStore(path).write(changes);
    });
}

Notebook* Notebook::above(const QWidget& widget)
{
    for (const QWidget* level = &widget; level; level = level->parentWidget()) {
        if (auto* notebook = level->property(notebookProperty).value<Notebook*>())
            return notebook;
    }
    return nullptr;
}

void Notebook::setSource(CasePointer source)
{
    m_case = std::move(source);
    emit changed(); // Their subjects may have come or gone.
}

void Notebook::serve(QWidget& root, std::function<ViewState()> view)
{
    root.setProperty(notebookProperty, QVariant::fromValue(this));
    m_view = std::move(view);
}

const Note* Notebook::find(const std::string& uid) const
{
    return noteIn(m_living, uid);
}

/// Removed or not.
const Note* Notebook::latest(const std::string& uid) const
{
    const Note* unsaved = noteIn(m_unsaved.notes, uid);
    return unsaved ? unsaved : noteIn(m_stored.notes, uid);
}

Note Notebook::draft(NoteAnchor anchor) const
{
    Note note = Note::about(std::move(anchor));
    note.author = m_author;
    note.colour = noteColours()[m_living.size() % noteColours().size()].rgb;
    note.view = m_view ? m_view() : ViewState();
    return note;
}

void Notebook::save(Note note)
{
    const Note* before = find(note.uid);
    if (before && before->versions != note.versions) { // Someone else has edited it meanwhile, and both stay.
        note.uid = Note::about({}).uid;
        before = nullptr;
    }
    if (before && before->text == note.text && before->colour == note.colour && before->author == note.author)
        return;

    if (!before && std::exchange(m_author, note.author) != note.author)
        emit authorChanged(toQString(m_author));
    m_history->push(new NoteChange(before ? tr("editing a note") : tr("adding a note"),
                                   before ? *before : tombstoneOf(note), note,
                                   [this](const Note& state) { apply(state); }));
}

void Notebook::remove(const std::string& uid)
{
    if (const Note* before = find(uid))
        m_history->push(new NoteChange(tr("deleting a note"), *before, tombstoneOf(*before),
                                       [this](const Note& state) { apply(state); }));
}

/// Undoing too makes a newer version, so that a merge takes it for the latest.
void Notebook::apply(Note note)
{
    const Note* known = latest(note.uid);
    note.id = known ? known->id : 0;
    note.versions = known ? known->versions : std::vector<std::string>();
    note.addVersion();
    stage(note);
    synchronize();
}

void Notebook::stage(const Note& note)
{
    const auto earlier = std::ranges::find(m_unsaved.notes, note.uid, &Note::uid);
    if (earlier == m_unsaved.notes.end())
        m_unsaved.notes.push_back(note);
    else
        *earlier = note;
}

workspace::ReportChoices Notebook::reportChoices() const
{
    return workspace::ReportChoices::parse(m_unsaved.report.value_or(m_stored.report.value_or("")));
}

void Notebook::setReportChoices(const workspace::ReportChoices& choices)
{
    if (choices == reportChoices())
        return;
    m_unsaved.report = choices.toJson();
    synchronize();
}

void Notebook::setDismissed(const std::string& key, bool isDismissed)
{
    workspace::ReportChoices choices = reportChoices();
    if (isDismissed)
        choices.dismissed.insert(key);
    else
        choices.dismissed.erase(key);
    setReportChoices(choices);
}

void Notebook::adopt(const Notebook& other)
{
    for (const Note& note : other.allNotes()) {
        if (const Note* known = latest(note.uid); !known || known->versions != note.versions)
            stage(note);
    }
    if (!m_stored.report)
        setReportChoices(other.reportChoices());
    synchronize();
}

/// Each write holds all that is unsaved, so a newer one may replace one that waits, and a failed one is retried.
void Notebook::synchronize()
{
    combine();
    m_reader->cancel();
    m_writer->start(
        [path = m_case->path(), changes = m_unsaved](Progress&) {
            NoteStore store(path);
            store.write(changes);
            return store.read();
        },
        [this](Annotations stored) {
            m_stored = std::move(stored);
            m_unsaved = {};
            combine();
            if (m_isStale)
                reload();
        });
}

/// A write that is under way may have read the file before the change.
void Notebook::reload()
{
    m_isStale = m_writer->isBusy();
    if (m_isStale)
        return;
    m_reader->start([path = m_case->path()](Progress&) { return NoteStore(path).read(); },
                    [this](Annotations stored) {
                        m_stored = std::move(stored);
                        combine();
                    });
}

bool Notebook::flush()
{
    return m_unsaved.isEmpty() || attempt([this] { NoteStore(m_case->path()).write(m_unsaved); }).has_value();
}

std::vector<Note> Notebook::allNotes() const
{
    std::vector<Note> all;
    for (const Note& stored : m_stored.notes)
        all.push_back(*(m_unsaved.notes.empty() ? &stored : latest(stored.uid)));
    for (const Note& unsaved : m_unsaved.notes) {
        if (!noteIn(m_stored.notes, unsaved.uid))
            all.push_back(unsaved);
    }
    return all;
}

void Notebook::combine()
{
    std::vector<Note> living = allNotes();
    std::erase_if(living, [](const Note& note) { return note.isRemoved; });

    std::set<std::string> dismissed = reportChoices().dismissed;
    if (living != m_living || dismissed != m_dismissed) {
        m_living = std::move(living);
        m_dismissed = std::move(dismissed);
        emit changed();
    }
}

} // namespace faultline::widgets

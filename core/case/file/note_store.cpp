#include "core/case/file/note_store.h"

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/json_records.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::inline cases {

namespace {

std::vector<std::string> parseVersions(std::string_view text)
{
    const std::vector<std::string_view> tokens = split(text, ' ');
    return {tokens.begin(), tokens.end()};
}

/// From the columns id, uid, versions, content and picture.
Note noteOfRow(const Statement& row)
{
    Note note = row.isNull(3) ? Note{.isRemoved = true} : fromJson<Note>(row.bytes(3));
    note.id = row.integer(0);
    note.uid = row.text(1);
    note.versions = parseVersions(row.bytes(2));
    note.chart.png = row.text(4);

    const TimeRange time = note.anchor.time.value_or(TimeRange());
    checkStored(note.anchor.kind <= NoteKind::FaultPanel && note.table.isWellFormed() && time.begin <= time.end &&
                TimeRange{-latestTime, latestTime}.contains(time));
    return note;
}

} // namespace

NoteStore::NoteStore(const Path& path)
    : m_path(path),
      m_database(openCaseFile(path, CaseUse::ReadNotes)),
      m_seesCopy(m_database.scalar("SELECT 1 FROM sqlite_temp_schema"))
{}

Annotations NoteStore::read()
{
    if (m_seesCopy && hasCurrentFormat(m_database)) {
        m_database = openCaseFile(m_path, CaseUse::ReadNotes);
        m_seesCopy = false;
    }
    const Transaction snapshot(m_database, Transaction::Mode::Read);
    return readRows();
}

Annotations NoteStore::readAndLock()
{
    beginWriting();
    return readRows();
}

/// `save` may put a new file in this one's place while a writer waits for its turn.
void NoteStore::beginWriting()
{
    if (m_seesCopy) {
        m_database = openCaseFile(m_path, CaseUse::Write);
        m_seesCopy = false;
    }
    m_writing.emplace(m_database, Transaction::Mode::Write);
    while (m_database.hasMoved()) {
        m_writing.reset();
        m_database = openCaseFile(m_path, CaseUse::Write);
        m_writing.emplace(m_database, Transaction::Mode::Write);
    }
    m_database.execute("PRAGMA secure_delete = ON"); // The text of a removed note must not stay in the file.
}

Annotations NoteStore::readRows() const
{
    Annotations found;
    for (Statement row = m_database.prepare("SELECT id, uid, versions, content, picture FROM note ORDER BY id");
         row.next();) {
        Result<Note> note = attempt([&] { return noteOfRow(row); });
        if (!note) { // The others stay usable, and this one can be removed.
            const Message text = msg("This note is damaged: %1").with(note.error().message());
            note = Note{row.integer(0), row.text(1), parseVersions(row.bytes(2)), false, {}, text.english()};
        }
        found.notes.push_back(std::move(*note));
    }

    if (Statement row = m_database.prepare("SELECT value FROM setting WHERE key = ?"); row.with(reportSetting).next())
        found.report = row.optionalText(0);
    return found;
}

std::vector<Note> NoteStore::notes()
{
    std::vector<Note> living = read().notes;
    std::erase_if(living, [](const Note& note) { return note.isRemoved; });
    return living;
}

bool NoteStore::holdsWork() const
{
    return m_database.prepare("SELECT 1 FROM note WHERE content NOT NULL UNION ALL SELECT 1 FROM setting WHERE key = ?")
        .with(reportSetting)
        .next();
}

std::vector<std::int64_t> NoteStore::write(const Annotations& changes)
{
    if (changes.isEmpty())
        return {};

    beginWriting();
    std::vector<std::int64_t> ids;
    const Result<void> written = attempt([&] {
        for (const Note& note : changes.notes)
            ids.push_back(put(note));
        if (changes.report)
            m_database.prepare("REPLACE INTO setting VALUES (?, ?)").with(reportSetting, changes.report).run();
        m_writing->commit();
    });
    m_writing.reset();
    required(written);
    return ids;
}

std::int64_t NoteStore::put(Note note)
{
    Statement row = m_database.prepare("SELECT id, versions, content IS NULL FROM note WHERE uid = ?");
    while (row.with(note.uid).next()) {
        const std::vector<std::string> stored = parseVersions(row.bytes(1));
        const auto [own, theirs] = std::ranges::mismatch(note.versions, stored);
        const bool hasBranched = theirs != stored.end();
        if (own == note.versions.end() || (hasBranched && note.isRemoved))
            return row.integer(0);
        if (!hasBranched)
            break;
        note.uid += '+' + *own; // Later edits on this branch find the same copy.
    }

    const auto content = note.isRemoved ? std::nullopt : std::optional(toJson(note));
    const auto picture = note.isRemoved || note.chart.png.empty() ? std::nullopt : std::optional(Blob{note.chart.png});
    m_database.prepare("REPLACE INTO note VALUES ((SELECT id FROM note WHERE uid = ?1), ?1, ?2, ?3, ?4)")
        .with(note.uid, fmt::to_string(fmt::join(note.versions, " ")), content, picture)
        .run();
    return m_database.lastInsertedId();
}

void NoteStore::merge(const Path& otherCase, Removals removals)
{
    Annotations theirs = NoteStore(otherCase).read();
    if (removals == Removals::Ignore)
        std::erase_if(theirs.notes, [](const Note& note) { return note.isRemoved; });
    if (read().report)
        theirs.report.reset();
    write(theirs);
}

} // namespace faultline::inline cases

#pragma once

#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"
#include "core/case/model/note.h"

namespace faultline::inline cases {

/// The name of the case's setting that holds the title, summary and sections of its report.
constexpr const char* reportSetting = "report";

/// What people have written into a case.
struct Annotations {
    std::vector<Note> notes; ///< By id. Those that were removed are among them, without their content.
    std::optional<std::string> report;

    bool isEmpty() const { return notes.empty() && !report; }
};

/// Whether a note that was removed in one case is removed in the case that takes over its notes.
enum class Removals : std::uint8_t { Ignore, Apply };

/// The notes in a case file. Any number of processes may use it at once. Errors are thrown as a `Error`.
class NoteStore {
public:
    explicit NoteStore(const Path& path);

    Annotations read();

    /// Without those that were removed.
    std::vector<Note> notes();

    /// Whether deleting the case would lose anything that someone wrote.
    bool holdsWork() const;

    /// Stores newer versions, in one transaction, and returns their ids. Storing one again changes nothing. If
    /// someone else has edited a note meanwhile, both texts are kept, as two notes.
    std::vector<std::int64_t> write(const Annotations& changes);

    /// Takes over the notes of another case, and its report if this one has none.
    void merge(const Path& otherCase, Removals removals = Removals::Ignore);

    /// Reads the notes, and keeps all other writers waiting for as long as this lives.
    Annotations readAndLock();

private:
    Annotations readRows() const;
    void beginWriting();
    std::int64_t put(Note note);

    Path m_path;
    Database m_database;
    bool m_seesCopy; ///< The file had an earlier format when it was opened, so its notes were migrated into memory.
    std::optional<Transaction> m_writing;
};

} // namespace faultline::inline cases

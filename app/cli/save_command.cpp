#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/case/file/case_copy.h"

#include <set>

namespace faultline::app {

namespace {

struct SaveOptions : CaseOptions {
    std::string output;
    bool dropsNotes = false;

    bool isOutputAmongPaths() const
    {
        std::error_code error;
        return std::ranges::any_of(
            paths, [&](const Path& path) { return std::filesystem::equivalent(path, Path(output), error); });
    }
};

void refuseToDropNotes(const Case& source, const std::string& target)
{
    std::set<std::string> kept;
    for (const Note& note : NoteStore(source.path()).read().notes)
        kept.insert(note.uid);

    const std::vector<Note> there = attempt([&] { return NoteStore(target).notes(); }).value_or(std::vector<Note>());
    if (const auto lost = std::ranges::count_if(there, [&](const Note& note) { return !kept.contains(note.uid); }))
        throw Error(msg("%1: has notes that would be lost: %2. Name it among the paths to keep them, or give --force.")
                        .with(target, lost));
}

} // namespace

Command saveCommand(CLI::App& app)
{
    const auto options = std::make_shared<SaveOptions>();
    options->declare(app);
    app.add_option("-o,--output", options->output, "The case file, by convention *.faultline")
        ->required()
        ->type_name("CASE");
    app.add_flag("--force", options->dropsNotes, "Replace CASE even if it has other notes");
    app.footer("Unlike import, it takes along the notes that were written on these paths, and it replaces CASE.");
    return [options] {
        const CasePointer opened = options->open(importers::PlainText::Accept);
        const bool isInput = options->isOutputAmongPaths();
        if (!options->dropsNotes && !isInput)
            refuseToDropNotes(*opened, options->output);
        const bool dropsNotes = options->dropsNotes && !isInput;
        saveCaseAs(opened->path(), {}, options->output, TerminalProgress().progress(),
                   dropsNotes ? EarlierNotes::Drop : EarlierNotes::Keep);
        printWritten(options->output, options->format);
        return ExitStatus::Done;
    };
}

} // namespace faultline::app

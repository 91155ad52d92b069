#include "app/cli/given_moment.h"
#include "app/cli/terminal.h"
#include "core/base/platform/system.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/file/note_store.h"
#include "core/case/query/log_lines.h"
#include "core/case/query/open_case.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/notes/anchors.h"
#include "core/workspace/notes/note_table.h"

#include <iostream>

namespace faultline::app {

namespace {

struct NoteOptions : FormatOptions {
    std::string path;

    void declare(CLI::App& app)
    {
        app.add_option("CASE", path, "A case file; or a profile or bundle, whose automatic case then has the notes")
            ->required();
        declareFormat(app);
    }

    CasePointer open() const { return required(Workspace::standard().open({path}, TerminalProgress().progress())); }

    void print(const Case& source, std::span<const Note> notes) const
    {
        const Table table = workspace::noteTable(source, notes);
        const auto isForPeople = [](const Column& column) {
            return std::set<std::string_view>{"id", "text", "about", "author", "time"}.contains(column.key);
        };
        if (format != OutputFormat::Text)
            printTable(table, format, std::cout);
        else if (notes.empty())
            std::cout << printable(msg("The case has no notes.")) << '\n';
        else
            printTable(table.withColumns(isForPeople), format, std::cout);
    }
};

struct AddOptions : NoteOptions {
    std::string text;
    std::string author = loginName();
    std::string colour;
    GivenMoment at;
    GivenMoment to;
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> slice;
    std::optional<std::size_t> fault;
    std::optional<std::size_t> problem;
    std::string finding;
    std::string line;
};

NoteAnchor anchorOfGivenTime(const Case& source, const AddOptions& options, bool isRange)
{
    if (!source.time() && (options.at.isRelative || options.to.isRelative))
        throw Error(msg("The case holds no timeline whose start a time with a unit could count from."));

    const Nanos begin = options.at.in(source);
    ClockedRange time{.time = {begin, isRange ? options.to.in(source) : begin}};
    if (time.time.length() < 0)
        throw Error(msg("--at is after --to."));
    if (source.time() && !source.time()->touches(time.time))
        printDiagnostic(
            "warning",
            msg("That time is outside the case, which lasts %1. A time since its start needs a unit, such as 200ms.")
                .with(formatDuration(source.time()->length())));

    for (const Capture& capture : source.captures()) {
        if (options.rank && capture.rank == options.rank &&
            (!time.capture || (capture.time && capture.time->touches(time.time))))
            time.capture = capture.id;
    }
    if (options.rank && !time.capture)
        throw Error(msg("The case has no rank %1. `faultline info` lists its ranks.").with(*options.rank));
    return workspace::anchorOfTime(source, time);
}

NoteAnchor anchorOfGivenFinding(const CasePointer& source, const AddOptions& options)
{
    const OpenCase openCase(source);
    for (const performance::Finding& finding : performance::findingsOf(openCase, TerminalProgress().progress()).found) {
        if (finding.id == options.finding && (!options.rank || finding.jobRank.rank == options.rank))
            return workspace::anchorOfFinding(*source, finding);
    }
    throw Error(msg("The case has no such finding: %1. `faultline findings --json` lists their ids and ranks.")
                    .with(options.finding));
}

NoteAnchor anchorOfGivenFailure(const Case& source, const AddOptions& options)
{
    const failures::Diagnosis diagnosis = failures::diagnose(source);
    if (options.fault) {
        if (*options.fault == 0 || *options.fault > diagnosis.faultCount())
            throw Error(msg("The case has no fault %1. `faultline diagnose` numbers them.").with(*options.fault));
        return failures::anchorOfFailure(diagnosis, *options.fault - 1);
    }
    const std::size_t number = options.problem.value_or(0);
    if (number == 0 || number > diagnosis.problems().size())
        throw Error(msg("The case has no problem %1. `faultline diagnose` numbers them.").with(number));
    return failures::anchorOfFailure(diagnosis, diagnosis.faultCount() + number - 1);
}

/// The end of a file's path suffices, if no other ends so.
NoteAnchor anchorOfGivenLine(const Case& source, std::string_view place)
{
    const std::size_t colon = place.rfind(':');
    const std::string name(place.substr(0, colon));
    const std::int64_t number = parseInteger(place.substr(colon + 1)).value_or(0);
    const auto isMeant = [&](const std::string& file) { return file == name || file.ends_with('/' + name); };

    const LogIndex logs(source.bundles());
    if (const auto count = std::ranges::count_if(logs.files(), isMeant); count != 1)
        throw Error(count == 0 ? msg("The case has no log named %1.").with(name)
                               : msg("%1 logs are named %2. Give more of the path.").with(count, name));

    for (const LogIndex::Piece& piece : logs.pieces()) {
        const std::string& file = logs.files()[piece.file];
        if (isMeant(file) && number >= piece.firstLine && number < piece.firstLine + piece.lineCount) {
            const auto lines = source.block<TextBlock>(piece.key);
            return workspace::anchorOfLine(
                {file, number, std::string(lines->at(static_cast<std::uint32_t>(number - piece.firstLine)))});
        }
    }
    throw Error(msg("%1: there is no such line. Write FILE:NUMBER.").with(place));
}

NoteAnchor givenAnchor(const CasePointer& source, const AddOptions& options, const CLI::App& app)
{
    if (app.count("--at") > 0)
        return anchorOfGivenTime(*source, options, app.count("--to") > 0);
    if (options.slice)
        return workspace::anchorOfSlice(*source, SliceId::fromNumber(*options.slice));
    if (app.count("--finding") > 0)
        return anchorOfGivenFinding(source, options);
    if (options.fault || options.problem)
        return anchorOfGivenFailure(*source, options);
    return app.count("--line") > 0 ? anchorOfGivenLine(*source, options.line) : NoteAnchor();
}

/// Returns its id.
std::int64_t saveNote(const Case& source, Note note)
{
    note.addVersion();
    const auto ids = attempt([&] { return NoteStore(source.path()).write({{note}}); });
    if (!ids)
        throw Error(msg("%1. Nothing was changed; `faultline save` makes a copy that can be written.")
                        .with(ids.error().message()));
    return ids->front();
}

ExitStatus runAdd(const AddOptions& options, const CLI::App& app)
{
    const CasePointer opened = options.open();
    Note note = Note::about(givenAnchor(opened, options, app));
    note.text = options.text;
    note.author = options.author;
    if (const auto colour = std::ranges::find(noteColours(), options.colour, &NoteColour::key);
        colour != noteColours().end())
        note.colour = colour->rgb;

    note.id = saveNote(*opened, note);
    if (options.fault)
        diagnoseAndWarn(*opened, Progress()); // The history keeps the notes on faults.
    options.print(*opened, {&note, 1});
    return ExitStatus::Done;
}

void declareSubjects(CLI::App& app, AddOptions& options)
{
    const std::vector<CLI::Option*> subjects = {
        addMoment(app, "--at", options.at,
                  "On this moment: a ts, or the time since the start with a unit, such as 200ms"),
        app.add_option("--slice", options.slice, "On the slice with this id")->type_name("ID"),
        app.add_option("--finding", options.finding, "On the finding with this id, such as slow_rank")->type_name("ID"),
        app.add_option("--fault", options.fault, "On this fault of diagnose, counted from 1")->type_name("N"),
        app.add_option("--problem", options.problem, "On this problem of diagnose")->type_name("N"),
        app.add_option("--line", options.line, "On this line of a log")->type_name("FILE:N")};
    for (std::size_t first = 0; first < subjects.size(); ++first) {
        for (CLI::Option* second : std::span(subjects).subspan(first + 1))
            subjects[first]->excludes(second);
    }

    addMoment(app, "--to", options.to, "With --at: on the range up to here")->needs("--at");
    app.add_option("--rank", options.rank, "With --at or --finding: of this rank");
    app.parse_complete_callback([&app] {
        if (app.count("--rank") > 0 && app.count("--at") + app.count("--finding") == 0)
            throw CLI::ValidationError("--rank", printable(msg("goes with --at or --finding")));
    });
}

Command addNoteCommand(CLI::App& app)
{
    const auto options = std::make_shared<AddOptions>();
    const auto isNoteText = [](const std::string& text) -> std::string {
        if (text.size() > Note::longestText)
            return printable(msg("a note holds at most %1 bytes").with(Note::longestText));
        return trimmed(text).empty() ? printable(msg("the text is empty")) : "";
    };
    std::vector<std::string> colours;
    for (const NoteColour& colour : noteColours())
        colours.emplace_back(colour.key);

    options->declare(app);
    app.add_option("--text", options->text, "What it says; it may have several lines")->required()->check(isNoteText);
    declareSubjects(app, *options);
    app.add_option("--colour,--color", options->colour, "Default: purple")
        ->transform(CLI::IsMember(colours, CLI::ignore_case));
    app.add_option("--author", options->author, "Default: your login name");
    app.footer("Without a subject, the note is on the whole case.");
    return [options, &app] { return runAdd(*options, app); };
}

Command listNotesCommand(CLI::App& app)
{
    const auto options = std::make_shared<NoteOptions>();
    options->declare(app);
    return [options] {
        const CasePointer opened = options->open();
        options->print(*opened, NoteStore(opened->path()).notes());
        return ExitStatus::Done;
    };
}

Command removeNoteCommand(CLI::App& app)
{
    const auto options = std::make_shared<NoteOptions>();
    const auto id = std::make_shared<std::int64_t>();
    options->declare(app);
    app.add_option("ID", *id, "As note list gives it")->required();
    return [options, id] {
        const CasePointer opened = options->open();
        const std::vector<Note> notes = NoteStore(opened->path()).notes();
        const auto note = std::ranges::find(notes, *id, &Note::id);
        if (note == notes.end())
            throw Error(msg("%1: has no note %2. `faultline note list` gives their ids.").with(options->path, *id));

        saveNote(*opened, {.uid = note->uid, .versions = note->versions, .isRemoved = true});
        if (note->anchor.kind == NoteKind::Fault)
            diagnoseAndWarn(*opened, Progress()); // So that it leaves the history too.
        if (options->format == OutputFormat::Text)
            std::cout << printable(msg("Removed note %1").with(*id)) << '\n';
        else
            options->print(*opened, {note, 1});
        return ExitStatus::Done;
    };
}

} // namespace

Command noteCommand(CLI::App& app)
{
    return declareSubcommands(app, {{"add", "Write a note, and print it with its id", addNoteCommand},
                                    {"list", "The notes, and what was added to the report", listNotesCommand},
                                    {"remove", "Remove one", removeNoteCommand}});
}

} // namespace faultline::app

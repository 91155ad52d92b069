#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/model/note.h"
#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"
#include "core/document/answer.h"
#include "core/document/document.h"
#include "core/document/figure.h"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace faultline::document {

/// A choice besides the scope. It is an option of the command and a field of the page.
struct Parameter {
    enum class Type : std::uint8_t { Text, TextList, Integer };

    std::string key; ///< The option is `--key`.
    Message title;
    Type type = Type::Text;
    std::string help;
    std::string valueName;     ///< In the help, such as `NAME`.
    std::string view;          ///< The only view that takes it. Empty for all.
    bool hasOwnSteps = false;  ///< With it, the steps are not those of the profiler, and have other numbers.
    bool isOnlyOnPage = false; ///< It chooses a chart, so the command lacks it.
};

/// What a view is asked for.
struct ViewRequest {
    Scope scope;
    std::map<std::string, std::vector<std::string>> parameters; ///< Those that are given, by key.
    std::size_t top = 0;                                        ///< The most rows that are wanted; 0 for all.
    bool isForPeople = false;                                   ///< Else for scripts, which get names as recorded.

    /// Empty if it is not given.
    std::string text(const std::string& key) const;
    std::vector<std::string> list(const std::string& key) const;
    std::optional<std::int64_t> integer(const std::string& key) const;
};

/// A chart of a view's table.
struct ViewChart {
    ChartType type = ChartType::Bars;
    Message title;
    std::vector<std::string> nameKeys; ///< The first of these columns that the table has names a row.
    std::string valueKey;              ///< A column of durations, bytes or counts.
};

/// How many rows a view gives unless the user says otherwise. 0 is all, which is also what SQL gets.
struct RowLimit {
    std::size_t asText = 0;
    std::size_t asData = 0; ///< In CSV and JSON.
    std::size_t onPage = 0;
    bool isAppliedByView = false; ///< The view reads `ViewRequest::top`. Else its table is cut afterwards.
};

/// Charts whose data is no table. It runs on any thread.
using FigureMaker = std::function<std::vector<Figure>(const OpenCase&, const ViewRequest&, Progress&)>;

/// Where a row leads: to another view, with the row's cells as its parameters.
struct RowLink {
    Message title;
    std::string view;
    std::vector<std::string> keys; ///< Of columns, and of the parameters that get their cells.
};

/// One table of an analysis.
struct View {
    std::string id; ///< The word after `--by`.
    Message title;
    /// Runs on any thread. For a case without data it gives its columns and no rows, which is how SQL learns them.
    std::function<Table(const OpenCase&, const ViewRequest&, Progress&)> compute;
    std::vector<std::string> briefColumns; ///< The keys of those that fit a terminal or a report. Empty for all.
    std::vector<ViewChart> charts;
    std::optional<RowLimit> limit; ///< Without one, all rows are always given.
    std::string flag;              ///< An option that is short for `--by id`, such as `gaps`.
    std::string jsonKey;           ///< If set, the JSON of the first view also has this one's rows, under this key.
    /// Replaces the brief table that the command prints as text.
    std::function<void(Document&, const OpenCase&, const ViewRequest&, Progress&)> composeText;

    // For the page of an analysis that has an `answer`.
    FigureMaker figures;
    std::vector<std::string> parameterKeys; ///< Those that it reads.
    std::optional<RowLink> rowLink;
    bool isOnPage = true;
    bool listsAllSubjects = false; ///< Else the page shows the rows of the chosen one.

    /// Computes the table, and keeps to `request.top`.
    Table table(const OpenCase& openCase, const ViewRequest& request, Progress& progress) const;
    /// See `briefTable`.
    Table brief(const Table& whole) const;
    /// Its charts, and the first rows of the brief table, as a report has them. Nothing if there are no rows.
    void addToDocument(Document& document, Table whole) const;
};

/// What the user has added to the case, as far as it bears on a section of the report.
struct SectionRequest {
    std::span<const Note> notes;
    std::set<std::string> dismissed; ///< The keys of findings that are left out.
};

/// A question that is asked of a case. Each one in `core/workspace/analysis_list.cpp` has a command, a page, a SQL
/// table for each view and a section of the report.
struct Analysis {
    std::string id; ///< Its command, its page and its first SQL table.
    Message title;
    std::string summary; ///< One line for the help.
    /// Whether the case has the kind of data that it reads, and so gets its page and its section. It must be quick.
    std::function<bool(const Case&)> applies;
    bool takesScope = true; ///< Whether it can be narrowed to a rank, a capture or a step.
    std::vector<Parameter> parameters;
    std::vector<View> views; ///< At least one. The first is the default.
    std::string viewHelp;    ///< For `--by`, where the views' ids do not say enough.
    std::string topHelp;     ///< Likewise for `--top`.

    /// What is amiss with a request that can still be answered. The command prints it as warnings.
    std::function<std::vector<Message>(const Case&, const ViewRequest&)> warnings;

    /// Replaces the usual section of the report, which is `View::addToDocument` of the first view.
    std::function<void(Document&, const OpenCase&, const SectionRequest&, Progress&)> composeSection;
    bool hasSection = true;      ///< False if another section of the report says the same.
    bool hasPage = true;         ///< Likewise, if another page shows it.
    std::string sectionKey;      ///< For leaving the section out, if that is not `id`.
    Message sectionTitle;        ///< If that is not `title`.
    bool isIdTakenInSql = false; ///< The table of its first view is then named as those of the others are.

    // An analysis of things that are judged one by one has these three; see `answering.h`.
    std::function<std::vector<Subject>(const OpenCase&, Progress&)> subjects; ///< The most telling first.
    std::function<Answer(const OpenCase&, const ViewRequest&, Progress&)> answer;
    FigureMaker answerFigures;
    Message whatToOpen; ///< For its page in a case without such data.

    /// Null if there is none.
    const View* findView(std::string_view viewId) const;
    /// `comm` for the first view, and `comm_by_link` for another.
    std::string sqlName(const View& view) const;
};

/// Whether the case has a profile or a cluster's summary, for `Analysis::applies`.
bool hasSpeedData(const Case& source);
/// Whether some capture has a lane of this layer.
bool hasLayer(const Case& source, Layer layer);

/// The columns with these keys, in their order, or else all, that have a value. The capture is left out where the rank
/// says as much.
Table briefTable(const Table& whole, const std::vector<std::string>& keys = {});

} // namespace faultline::document

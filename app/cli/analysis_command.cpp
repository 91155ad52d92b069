#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <CLI/App.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <climits>
#include <iostream>

namespace faultline::app {

namespace {

/// The command of any `Analysis`.
class AnalysisCommand {
public:
    AnalysisCommand(CLI::App& app, const document::Analysis& analysis)
        : m_analysis(analysis), m_view(&analysis.views.front())
    {
        m_options.declare(app);
        if (analysis.takesScope)
            declareScope(app);
        if (analysis.views.size() > 1)
            declareViews(app);
        for (const document::Parameter& parameter : analysis.parameters) {
            if (!parameter.isOnlyOnPage)
                declareParameter(app, parameter);
        }
        if (std::ranges::any_of(analysis.views, [](const document::View& view) { return view.limit.has_value(); }))
            declareTop(app);
        app.parse_complete_callback([this] { refuseParametersOfOtherViews(); });
    }

    ExitStatus run() const
    {
        const OpenCase openCase(m_options.open());
        const document::ViewRequest request = completeRequest();
        if (m_analysis.warnings) {
            for (const Message& warning : m_analysis.warnings(openCase.source(), request))
                printDiagnostic("warning", warning);
        }
        checkScope(openCase, scopeToCheck(), TerminalProgress().progress());

        if (m_options.format == OutputFormat::Text && m_view->composeText) {
            document::Document document;
            m_view->composeText(document, openCase, request, TerminalProgress().progress());
            printDocument(document);
            return ExitStatus::Done;
        }
        const Table table = m_view->table(openCase, request, TerminalProgress().progress());
        if (table.rows.empty() && table.notes.empty() && !m_analysis.applies(openCase.source()))
            printDiagnostic("note", msg("The files hold none of the data that this command reads."));
        if (m_options.format == OutputFormat::Json && hasFurtherJson())
            printJsonWithOtherViews(table, openCase, request);
        else
            printBrief(table, m_options.format, m_view->briefColumns);
        return ExitStatus::Done;
    }

private:
    void declareScope(CLI::App& app)
    {
        app.add_option("--rank", m_request.scope.rank, "Only this rank");
        app.add_option("--capture", m_request.scope.capture, "Only the capture with this id; info lists them");
        app.add_option("--step", m_request.scope.step, "Only this step");
    }

    void declareViews(CLI::App& app)
    {
        std::vector<std::string> ids;
        for (const document::View& view : m_analysis.views)
            ids.push_back(view.id);
        const auto choose = [this](const std::string& id) { m_view = m_analysis.findView(id); };
        const std::string help =
            m_analysis.viewHelp.empty() ? "Which table to print. Default: the first" : m_analysis.viewHelp;
        CLI::Option* by =
            app.add_option_function<std::string>("--by", choose, help)->transform(CLI::IsMember(ids, CLI::ignore_case));
        for (const document::View& view : m_analysis.views) {
            if (!view.flag.empty())
                app.add_flag_callback(
                       "--" + view.flag, [this, &view] { m_view = &view; }, "Short for --by " + view.id)
                    ->excludes(by);
        }
    }

    void declareParameter(CLI::App& app, const document::Parameter& parameter)
    {
        const std::string name = "--" + parameter.key;
        const auto take = [this, &parameter](const std::vector<std::string>& values) {
            m_request.parameters[parameter.key] = values;
        };
        CLI::Option* option = nullptr;
        switch (parameter.type) {
        case document::Parameter::Type::Text:
            option = app.add_option_function<std::string>(name, [take](const std::string& text) { take({text}); });
            break;
        case document::Parameter::Type::TextList:
            option = app.add_option_function<std::vector<std::string>>(name, take)->allow_extra_args(false);
            break;
        case document::Parameter::Type::Integer:
            option = app.add_option_function<std::int64_t>(
                name, [take](std::int64_t number) { take({std::to_string(number)}); });
            break;
        }
        option->description(parameter.help);
        if (!parameter.valueName.empty())
            option->type_name(parameter.valueName);
    }

    void declareTop(CLI::App& app)
    {
        const std::string help = m_analysis.topHelp.empty() ? "The first N rows; 0 for all" : m_analysis.topHelp;
        app.add_option("--top", m_top, help)->type_name("N")->check(CLI::Range(0, INT_MAX).description(""));
    }

    void refuseParametersOfOtherViews() const
    {
        for (const document::Parameter& parameter : m_analysis.parameters) {
            const bool fitsView = parameter.view.empty() || parameter.view == m_view->id;
            if (!fitsView && m_request.parameters.contains(parameter.key))
                throw CLI::ValidationError("--" + parameter.key,
                                           printable(msg("goes with --by %1").with(parameter.view)));
        }
    }

    document::ViewRequest completeRequest() const
    {
        document::ViewRequest request = m_request;
        request.isForPeople = m_options.format == OutputFormat::Text;
        if (m_view->limit)
            request.top = m_top.value_or(request.isForPeople ? m_view->limit->asText : m_view->limit->asData);
        return request;
    }

    Scope scopeToCheck() const
    {
        Scope scope = m_request.scope;
        for (const document::Parameter& parameter : m_analysis.parameters) {
            if (parameter.hasOwnSteps && !m_request.text(parameter.key).empty())
                scope.step.reset();
        }
        return scope;
    }

    bool hasFurtherJson() const
    {
        const auto hasKey = [](const document::View& view) { return !view.jsonKey.empty(); };
        return m_view == &m_analysis.views.front() && std::ranges::any_of(m_analysis.views, hasKey);
    }

    void printJsonWithOtherViews(const Table& table, const OpenCase& openCase,
                                 const document::ViewRequest& request) const
    {
        nlohmann::ordered_json json = {{"rows", jsonRows(table)}};
        for (const document::View& view : m_analysis.views) {
            if (!view.jsonKey.empty())
                json[view.jsonKey] = jsonRows(view.table(openCase, request, TerminalProgress().progress()));
        }
        printJson(json, std::cout);
        for (const Message& note : table.notes)
            printDiagnostic("note", note);
    }

    const document::Analysis& m_analysis;
    const document::View* m_view;
    CaseOptions m_options;
    document::ViewRequest m_request;
    std::optional<std::size_t> m_top;
};

} // namespace

Command analysisCommand(CLI::App& app, const document::Analysis& analysis)
{
    const auto command = std::make_shared<AnalysisCommand>(app, analysis);
    return [command] { return command->run(); };
}

} // namespace faultline::app

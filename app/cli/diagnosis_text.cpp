#include "app/cli/diagnosis_output.h"
#include "app/cli/table_writer.h"
#include "app/cli/terminal.h"
#include "app/opening/language.h"
#include "core/base/text.h"
#include "core/failures/fault_sections.h"
#include "core/failures/fault_tables.h"

#include <fmt/format.h>

#include <sstream>
#include <utility>

namespace faultline {
namespace {

class DiagnosisPrinter {
public:
    DiagnosisPrinter(const Case& source, std::ostream& out) : m_case(source), m_out(out) {}

    void printFault(std::size_t number, const Failure& diagnosed, const FaultLink& link, bool withDetails)
    {
        printHeadline(msg("Fault %1").with(number), diagnosed.verdict);
        for (const Fact& fact : factsOf(diagnosed))
            printFact(fact.label, fact.value);
        if (link.launch)
            printLaunch(msg("Failing launch"), *link.launch);
        else if (!link.candidates.empty())
            printLaunch(msg("Candidate launch"), link.candidates.front());

        printAdvice(diagnosed.verdict);
        for (const Section& section : sectionsOf(diagnosed)) {
            if (withDetails || section.key == "source")
                printSection(section.title, section.table);
        }
    }

    void printProblem(std::size_t number, const Failure& problem)
    {
        printHeadline(msg("Problem %1").with(number), problem.verdict);
        for (const Fact& fact : factsOf(problem))
            printFact(fact.label, fact.value);
        printSection(msg("Ranks"), problem.hang.value_or(HangDetails()).ranks);
        printAdvice(problem.verdict);
    }

private:
    void printHeadline(const Message& name, const Verdict& verdict)
    {
        m_out << '\n' << printable(msg("%1: %2").with(name, verdict.summary)) << '\n';
        printFact(msg("Blame"), msg("%1 (%2)").with(translatable(blameName(verdict.blame)),
                                                    translatable(confidenceName(verdict.confidence))));
    }

    void printFact(const Message& title, const Message& value)
    {
        std::string label = printable(title);
        forEachLine(value.render(inUsersLanguage), [&](std::string_view line) {
            m_out << "  " << padded(std::exchange(label, {}), 20) << printable(line) << '\n';
        });
    }

    void printLaunch(const Message& title, const LaunchContext& launch)
    {
        const auto names = [](const std::vector<SliceDetails::Named>& slices, const Message& pair) {
            Message all;
            for (const SliceDetails::Named& slice : slices)
                all = all.empty() ? verbatim(slice.name) : pair.with(all, slice.name);
            return all;
        };
        printFact(title, msg("%1 (%2)").with(launch.kernelName, placeOfLaunch(m_case, launch)));
        printFact(msg("Operator"), names(launch.operators, msg("%1 in %2")));
        printFact(msg("MSTX range"), names(launch.ranges, msg("%1, %2")));
        printFact(msg("Python stack"), verbatim(fmt::to_string(fmt::join(launch.stack, "\n"))));
    }

    void printList(const Message& title, const std::vector<Message>& items)
    {
        if (!items.empty())
            m_out << "\n  " << printable(title) << '\n';
        for (const Message& item : items)
            m_out << "  - " << printable(item) << '\n';
    }

    void printAdvice(const Verdict& verdict)
    {
        printList(msg("Next steps"), verdict.nextSteps);
        printList(msg("What the history says"), verdict.history);
        printList(msg("What speaks against it"), verdict.against);
        printList(msg("What is missing"), verdict.missing);

        m_out << "\n  " << printable(msg("Evidence")) << '\n';
        for (const LogLine& line : verdict.evidence)
            m_out << fmt::format("  {}{}\n    {}\n", printable(line.file),
                                 line.line > 0 ? fmt::format(":{}", line.line) : "", printable(line.text));
    }

    void printSection(const Message& title, const Table& table)
    {
        if (table.rows.empty())
            return;

        std::ostringstream text;
        printTable(table.withColumns([](const Column& column) { return column.key != "id"; }), OutputFormat::Text,
                   text);
        m_out << "\n  " << printable(title) << '\n';
        forEachLine(text.str(), [this](std::string_view line) { m_out << "  " << line << '\n'; });
    }

    const Case& m_case;
    std::ostream& m_out;
};

} // namespace

void printDiagnosisAsText(const DiagnosisOutput& output, bool withDetails, std::ostream& out)
{
    const auto& [source, diagnosis, links] = output;
    out << printable(diagnosis.headline()) << '\n';
    if (!source.captures().empty() && !diagnosis.faults().empty())
        out << printable(links.describeOffset()) << '\n';

    DiagnosisPrinter printer(source, out);
    for (std::size_t i = 0; i < diagnosis.faults().size(); ++i)
        printer.printFault(i + 1, diagnosis.failures[i], links.faults[i], withDetails);
    for (std::size_t i = 0; i < diagnosis.problems().size(); ++i)
        printer.printProblem(i + 1, diagnosis.problems()[i]);
}

} // namespace faultline

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/query/case_summary.h"
#include "core/failures/fault_tables.h"
#include "core/failures/scan/log_facts.h"
#include "core/workspace/notes/note_table.h"
#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

namespace {

constexpr std::size_t maxValuesNamed = 8;
constexpr std::size_t maxSourcesListed = 20;
constexpr std::size_t maxImportNotes = 40;

using ValuesByKey = std::map<std::string, std::set<std::string>>;

void addBundleValues(ValuesByKey& values, const failures::LogFacts& bundle)
{
    static const RE2 compiledWith(R"(\[CANN_VERSION *: *([^\]]+)\])", RE2::Latin1);
    for (const Clue& clue : bundle.clues) {
        for (const auto& [key, value] : clue.fields) {
            if (clue.kind == ClueKind::HostDetail)
                values[lowerCase(key)].insert(value);
        }
    }

    for (const Fault& fault : bundle.faults) {
        const Clue* assertion = fault.clue(ClueKind::Assertion);
        if (std::string version; assertion && RE2::PartialMatch(assertion->line.text, compiledWith, &version))
            values["kernel's cann"].insert(version);
    }
}

/// Under the keys of the captures' properties and of the bundles' info files, in lower case.
ValuesByKey environmentOf(const Case& source)
{
    ValuesByKey values;
    for (const Capture& capture : source.captures()) {
        values["host"].insert(capture.host.value_or(""));
        values["chip name"].insert(capture.chip.value_or(""));
        for (const auto& [key, value] : capture.properties)
            values[key].insert(value);
    }
    for (const failures::LogFacts& bundle : failures::readLogFacts(source, failures::currentCatalogue(), Progress()))
        addBundleValues(values, bundle);
    return values;
}

/// Empty if there are none.
Message valuesUnder(ValuesByKey& values, std::initializer_list<const char*> keys)
{
    std::set<std::string> distinct;
    for (const char* key : keys)
        distinct.insert(values[key].begin(), values[key].end());
    distinct.erase("");

    std::vector<Message> named;
    std::ranges::transform(distinct, std::back_inserter(named), verbatim);
    named.resize(std::min(named.size(), maxValuesNamed));
    return distinct.size() > named.size()
               ? msg("%1 and %2 more").with(joined(named, ", "), distinct.size() - named.size())
               : joined(named, ", ");
}

Message titleOfSeverity(Severity severity)
{
    switch (severity) {
    case Severity::Note:
        return msg("Notice");
    case Severity::Warning:
        return msg("Warning");
    case Severity::Error:
        break;
    }
    return msg("Error");
}

/// A message that many files share is given once.
Table groupedImportReport(const Case& source)
{
    std::map<std::pair<int, std::string>, std::vector<ImportNote>> groups;
    for (const ImportNote& note : source.importReport())
        groups[{-static_cast<int>(note.severity), note.text.english()}].push_back(note);

    Table table{{{"severity", msg("Severity")}, {"message", msg("Message")}, {"file", msg("File")}}};
    for (const auto& [key, notes] : groups) {
        const ImportNote& first = notes.front();
        const Message severity = titleOfSeverity(first.severity);
        const std::string file = failures::shortPlaceOf({first.file});
        table.rows.push_back(
            {{severity, first.text,
              notes.size() > 1 ? Cell(msg("%1 and %2 more").with(file, notes.size() - 1)) : cellUnlessEmpty(file)}});
    }
    table.keepFirst(maxImportNotes);
    return table;
}

} // namespace

void addEnvironment(Report& report, const Case& source)
{
    ValuesByKey values = environmentOf(source);
    std::vector<document::Fact> facts;
    const auto addAlways = [&](const Message& label, const Message& value) {
        facts.push_back({label, value.empty() ? msg("not recorded") : value});
    };
    const auto addIfKnown = [&](const Message& label, const Message& value) {
        if (!value.empty())
            facts.push_back({label, value});
    };

    const Message framework = valuesUnder(values, {"torch_npu_version"});
    addAlways(msg("Chip"), valuesUnder(values, {"chip name", "chip info"}));
    addAlways(msg("Driver"), valuesUnder(values, {"driver"}));
    addIfKnown(msg("Firmware"), valuesUnder(values, {"firmware"}));
    addAlways(msg("CANN"), valuesUnder(values, {"cann_version", "toolkit", "runtime", "kernel's cann"}));
    addAlways(msg("Framework"), framework.empty() ? framework : msg("torch_npu %1").with(framework));
    addIfKnown(msg("System"), valuesUnder(values, {"os", "kernel"}));
    addIfKnown(msg("Hosts"), valuesUnder(values, {"host"}));
    addIfKnown(msg("Ranks"), verbatim(rankRanges(ranksOf(source))));
    addIfKnown(msg("Profiler level"), valuesUnder(values, {"profiler_level"}));
    if (const std::optional<TimeRange> time = source.time()) {
        constexpr Nanos earliestDate = 1'000'000'000 * oneSecond; // Some traces count from the start of their host.
        addIfKnown(msg("Recorded"),
                   time->begin > earliestDate
                       ? msg("%1, on %2").with(describeCaptures(source), document::formatDate(time->begin))
                       : describeCaptures(source));
    }
    report.add(document::FactList{facts});
}

void addSources(Report& report, const Case& source)
{
    Table sources = sourceTable(source);
    sources.keepFirst(maxSourcesListed);
    report.addTable(gridOf(sources, {"kind", "path"}));

    const Table notes = groupedImportReport(source);
    report.add(document::Heading{msg("Import report"), 3});
    report.addTable(gridOf(notes));
    if (notes.rows.empty())
        report.add(document::Paragraph{msg("Everything was read.")});
}

} // namespace faultline::workspace

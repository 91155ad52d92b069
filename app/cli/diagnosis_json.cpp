#include "app/cli/diagnosis_output.h"
#include "app/cli/table_writer.h"
#include "core/failures/fault_sections.h"
#include "core/failures/fault_tables.h"

#include <nlohmann/json.hpp>

namespace faultline::app {
namespace {

using Json = nlohmann::ordered_json;

template<typename Value>
Json valueOrNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

Json sentences(const std::vector<Message>& messages)
{
    Json list = Json::array();
    for (const Message& message : messages)
        list.push_back(message.english());
    return list;
}

Json textOrNull(const std::string& text)
{
    return text.empty() ? Json() : Json(text);
}

Json placesJson(const std::vector<failures::Place>& places)
{
    Json list = Json::array();
    for (const failures::Place& place : places)
        list.push_back({{"host", textOrNull(place.host)},
                        {"device", valueOrNull(place.device)},
                        {"rank", valueOrNull(place.rank)},
                        {"pid", valueOrNull(place.pid)},
                        {"address", textOrNull(place.address)}});
    return list;
}

Json causeJson(const failures::Verdict& verdict)
{
    Json evidence = Json::array();
    for (const LogLine& line : verdict.evidence)
        evidence.push_back(
            {{"text", line.text}, {"file", line.file}, {"line", line.line > 0 ? Json(line.line) : Json()}});

    return {{"family", verdict.family},
            {"summary", verdict.summary.english()},
            {"blame", failures::blameName(verdict.blame)},
            {"confidence", failures::confidenceName(verdict.confidence)},
            {"evidence", evidence},
            {"history", sentences(verdict.history)},
            {"against", sentences(verdict.against)},
            {"missing", sentences(verdict.missing)},
            {"next_steps", sentences(verdict.nextSteps)}};
}

Json launchJson(const Case& source, const failures::LaunchContext& launch)
{
    const auto names = [](const std::vector<SliceDetails::Named>& slices) {
        std::vector<std::string> list;
        std::ranges::transform(slices, std::back_inserter(list), &SliceDetails::Named::name);
        return list;
    };
    return {{"slice_id", launch.kernel.id.number()},
            {"rank", valueOrNull(source.capture(launch.kernel.id.capture).rank)},
            {"capture", launch.kernel.id.capture},
            {"ts", launch.kernel.time.begin},
            {"kernel", launch.kernelName},
            {"operators", names(launch.operators)},
            {"stack", launch.stack},
            {"ranges", names(launch.ranges)},
            {"step", valueOrNull(launch.step)},
            {"after_step", valueOrNull(launch.afterStep)}};
}

/// The fault's row of the table, with its verdict as an object and its details as lists.
Json faultJson(Json row, const Case& source, const failures::Failure& diagnosed, const failures::FaultLink& link)
{
    const Json cause = causeJson(diagnosed.verdict);
    for (const auto& moved : cause.items())
        row.erase(moved.key());
    row["first"] = diagnosed.order.isFirst;
    row["consequence"] = diagnosed.order.isConsequence;
    row["cause"] = cause;

    row["host"] = textOrNull(diagnosed.host);
    row["run"] = diagnosed.run + 1;
    row["rank"] = valueOrNull(diagnosed.rank);
    row["chip_id"] = valueOrNull(diagnosed.aiCore->historyChip);
    row["ts"] = valueOrNull(link.time);
    row["launch"] = link.launch ? launchJson(source, *link.launch) : Json();
    row["candidates"] = Json::array();
    for (const failures::LaunchContext& candidate : link.candidates)
        row["candidates"].push_back(launchJson(source, candidate));

    for (const failures::ChecklistItem& item : diagnosed.aiCore->checklist)
        row["checklist"][item.id] = item.isPresent;
    for (const failures::Section& section : failures::sectionsOf(diagnosed))
        row[section.key] = jsonRows(section.table);
    return row;
}

Json problemJson(const failures::Failure& problem)
{
    const failures::HangDetails hang = problem.hang.value_or(failures::HangDetails());
    return {{"kind", problem.verdict.family},
            {"layer", problem.layer},
            {"time", valueOrNull(problem.time)},
            {"host", textOrNull(problem.host)},
            {"device", valueOrNull(problem.device)},
            {"run", problem.run + 1},
            {"python_line", textOrNull(problem.frame)},
            {"rank", valueOrNull(problem.rank)},
            {"pid", valueOrNull(problem.pid)},
            {"first", problem.order.isFirst},
            {"consequence", problem.order.isConsequence},
            {"cause", causeJson(problem.verdict)},
            {"group", valueOrNull(hang.group)},
            {"culprit_rank", valueOrNull(hang.culprit)},
            {"reason", valueOrNull(hang.reason)},
            {"ranks", jsonRows(hang.ranks)}};
}

Json wholeJson(const failures::Diagnosis& diagnosis, const Json& faults, std::optional<Nanos> utcOffset)
{
    Json other = Json::array();
    for (const failures::Failure& problem : diagnosis.problems())
        other.push_back(problemJson(problem));

    Json unread = Json::array();
    for (const ImportNote& note : diagnosis.unread)
        unread.push_back({{"file", textOrNull(note.file)}, {"message", note.text.english()}});

    const failures::RootCause& cause = diagnosis.rootCause;
    const bool hasFailed = !diagnosis.failures.empty();
    return {
        {"summary", diagnosis.headline().english()},
        {"outcome", failures::outcomeName(diagnosis.outcome())},
        {"conclusion", (hasFailed ? cause.conclusion : diagnosis.whatWasFound()).english()},
        {"confidence", hasFailed ? Json(failures::confidenceName(cause.confidence)) : Json()},
        {"root", placesJson(cause.roots)},
        {"chain", placesJson(cause.chain)},
        {"drain", textOrNull(cause.drain.english())},
        {"doubts", sentences(cause.doubts)},
        {"runs", diagnosis.runCount},
        {"faults", faults},
        {"other", other},
        {"unread", unread},
        {"utc_offset_ns", valueOrNull(utcOffset)},
        {"searched",
         {{"files", diagnosis.fileCount}, {"lines", diagnosis.lineCount}, {"ignored_lines", diagnosis.ignoredLines}}}};
}

} // namespace

void printNothingReadAsJson(const Message& cause, std::ostream& out)
{
    printJson(wholeJson({.unread = {{Severity::Error, {}, cause}}}, Json::array(), std::nullopt), out);
}

void printDiagnosisAsJson(const DiagnosisOutput& output, std::ostream& out)
{
    const auto& [source, diagnosis, links] = output;
    Json faults = jsonRows(failures::faultTable(diagnosis));
    for (std::size_t i = 0; i < faults.size(); ++i)
        faults[i] = faultJson(faults[i], source, diagnosis.failures[i], links.faults[i]);
    printJson(wholeJson(diagnosis, faults, links.utcOffset), out);
}

} // namespace faultline::app

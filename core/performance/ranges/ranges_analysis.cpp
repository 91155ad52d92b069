#include "core/case/file/slice_reader.h"
#include "core/case/query/range_contents.h"
#include "core/document/analysis.h"
#include "core/performance/ranges/ranges.h"
#include "core/performance/steps/steps.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace faultline::performance {

namespace {

DomainFilter domainFilterOf(const document::ViewRequest& request)
{
    const std::vector<std::string> included = request.list("domain");
    const std::vector<std::string> excluded = request.list("exclude-domain");
    return {.included = {included.begin(), included.end()}, .excluded = {excluded.begin(), excluded.end()}};
}

Table contentsOfRange(const Case& source, std::int64_t number, const Progress& progress)
{
    SliceReader reader(source);
    const SliceId id = SliceId::fromNumber(number);
    if (!reader.exists(id) || !source.track(reader.slice(id).track).domain)
        throw Error(
            msg("%1 is not the id of an MSTX range. Find one with: query --sql 'SELECT slice_id, name FROM mstx'")
                .with(number));
    return sliceTable(reader, slicesInsideRange(reader, id, progress));
}

/// A range belongs to the step in which it begins.
std::vector<RangeGroup> rangesInScope(const OpenCase& openCase, const document::ViewRequest& request,
                                      const Progress& progress)
{
    const DomainFilter filter = domainFilterOf(request);
    std::vector<RangeGroup> chosen;
    for (const RangeGroup& group : rangesOf(openCase, progress)) {
        const Capture& capture = openCase.source().capture(group.capture);
        const std::optional<TimeRange> time = stepTimeOnHost(capture, request.scope);
        if (!time || !filter.allows(group.domain) || !request.scope.has(JobRank::of(capture)))
            continue;
        RangeGroup part = group;
        std::erase_if(part.instances, [&](const RangeInstance& instance) {
            return instance.host.begin < time->begin || instance.host.begin >= time->end;
        });
        if (!part.instances.empty())
            chosen.push_back(std::move(part));
    }
    return chosen;
}

Table rangesByName(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    if (const std::optional<std::int64_t> inside = request.integer("inside"))
        return contentsOfRange(openCase.source(), *inside, progress);
    const RangeNames names = request.isForPeople ? RangeNames::Readable : RangeNames::Exact;
    return rangeTable(openCase.source(), rangesInScope(openCase, request, progress), names);
}

std::vector<Message> warningsOfDomains(const Case& source, const document::ViewRequest& request)
{
    if (request.integer("inside"))
        return {};
    const std::set<std::string> domains = mstxDomains(source);
    if (domains.empty())
        return {noRangesAdvice()};

    const DomainFilter filter = domainFilterOf(request);
    std::vector<Message> warnings;
    for (const std::string& domain : filter.included.empty() ? filter.excluded : filter.included) {
        if (!domains.contains(domain))
            warnings.push_back(
                msg("There is no domain %1. The case has: %2.").with(domain, fmt::to_string(fmt::join(domains, ", "))));
    }
    return warnings;
}

Grid withoutSide(const Table& table, std::string_view prefix)
{
    return gridOf(table.withColumns(
        [&](const Column& column) { return !column.key.starts_with(prefix) && column.key != "type"; }));
}

/// The host's side and the device's would not fit on a terminal together.
void composeRangesText(document::Document& document, const OpenCase& openCase, const document::ViewRequest& request,
                       Progress& progress)
{
    const Table table = rangesByName(openCase, request, progress);
    if (request.integer("inside")) {
        document.addTable(gridOf(table));
        return;
    }
    Table onDevice{.columns = table.columns};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (table.integerAt(row, "device_count") > 0)
            onDevice.rows.push_back(table.rows[row]);
    }
    document.addTable(withoutSide(table, "device_"));
    document.addTable(withoutSide(onDevice, "host_"));
}

/// Each range once, on the rank where it takes longest.
void composeRangesSection(document::Document& document, const OpenCase& openCase,
                          const document::SectionRequest& /*request*/, Progress& progress)
{
    constexpr std::size_t maxRanges = 20;
    std::multimap<Nanos, const RangeGroup*, std::greater<>> byTotal;
    for (const RangeGroup& group : rangesOf(openCase, progress)) {
        Nanos total = 0;
        for (const RangeInstance& instance : group.instances)
            total += instance.host.length();
        byTotal.emplace(total, &group);
    }

    std::set<std::pair<std::string, std::string>> names;
    std::vector<RangeGroup> longest;
    for (const auto& [total, group] : byTotal) {
        const bool isNew = names.emplace(group->domain, group->readableName()).second;
        if (isNew && longest.size() < maxRanges)
            longest.push_back(*group);
    }

    Table table = rangeTable(openCase.source(), longest, RangeNames::Readable);
    if (openCase.source().captures().size() > 1)
        table.notes.push_back(msg("Each range is given for the rank on which it takes longest."));
    if (names.size() > longest.size())
        table.notes.push_back(msg("The longest %1 of %2 are listed.").with(longest.size(), names.size()));
    document.addTable(gridOf(
        table, {"name", "domain", "rank", "count", "host_total_ns", "host_p50_ns", "host_p99_ns", "device_total_ns"}));
}

bool hasMstxEvents(const Case& source)
{
    return !mstxDomains(source).empty();
}

} // namespace

document::Analysis rangesAnalysis()
{
    const document::Parameter domain{.key = "domain",
                                     .title = msg("Domain"),
                                     .type = document::Parameter::Type::TextList,
                                     .help = "Only this domain; may be repeated. Wins over --exclude-domain"};
    const document::Parameter excluded{.key = "exclude-domain",
                                       .title = msg("Not this domain"),
                                       .type = document::Parameter::Type::TextList,
                                       .help = "Not this domain; may be repeated"};
    const document::Parameter inside{.key = "inside",
                                     .title = msg("Inside the range"),
                                     .type = document::Parameter::Type::Integer,
                                     .help = "List the operators, launches and kernels inside one range instead",
                                     .valueName = "SLICE_ID"};
    return {
        .id = "ranges",
        .title = msg("MSTX ranges"),
        .summary = "Statistics of MSTX ranges by domain and name, per rank",
        .applies = hasMstxEvents,
        .parameters = {domain, excluded, inside},
        .views =
            {{.id = "name", .title = msg("MSTX ranges"), .compute = rangesByName, .composeText = composeRangesText}},
        .warnings = warningsOfDomains,
        .composeSection = composeRangesSection,
    };
}

} // namespace faultline::performance

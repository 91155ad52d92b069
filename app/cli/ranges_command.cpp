#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/case/query/range_contents.h"
#include "core/performance/ranges/ranges.h"

#include <fmt/format.h>

#include <iostream>

namespace faultline {
namespace {

struct RangesOptions : CaseOptions {
    DomainFilter filter;
    std::optional<std::int64_t> inside;
};

Table contentsOfRange(const Case& source, std::int64_t number)
{
    SliceReader reader(source);
    const SliceId id = SliceId::fromNumber(number);
    if (!reader.exists(id) || !source.track(reader.slice(id).track).domain)
        throw Error(
            msg("%1 is not the id of an MSTX range. Find one with: query --sql 'SELECT slice_id, name FROM mstx'")
                .with(number));
    return sliceTable(reader, slicesInsideRange(reader, id, Progress()));
}

void warnOfUnknownDomains(const Case& source, const DomainFilter& filter)
{
    const std::set<std::string> domains = mstxDomains(source);
    if (domains.empty())
        return printDiagnostic("warning", noRangesAdvice());

    for (const std::string& domain : filter.included.empty() ? filter.excluded : filter.included) {
        if (!domains.contains(domain))
            printDiagnostic(
                "warning",
                msg("There is no domain %1. The case has: %2.").with(domain, fmt::to_string(fmt::join(domains, ", "))));
    }
}

/// Both sides together would not fit on a terminal.
void printEachSide(Table table)
{
    const auto side = [&](std::string_view hidden) {
        return table.withColumns(
            [&](const Column& column) { return !column.key.starts_with(hidden) && column.key != "type"; });
    };
    if (table.rows.empty())
        return;
    printTable(side("device_"), OutputFormat::Text, std::cout);

    std::erase_if(table.rows, [](const TableRow& row) { return row.cells.back() == Cell(std::int64_t{0}); });
    if (!table.rows.empty()) {
        std::cout << '\n';
        printTable(side("host_"), OutputFormat::Text, std::cout);
    }
}

ExitStatus runRanges(const RangesOptions& options)
{
    const CasePointer opened = options.open();
    if (options.inside) {
        printTable(contentsOfRange(*opened, *options.inside), options.format, std::cout);
        return ExitStatus::Done;
    }

    warnOfUnknownDomains(*opened, options.filter);
    const std::vector<RangeGroup> groups = collectRanges(*opened, options.filter, Progress());
    if (options.format == OutputFormat::Text)
        printEachSide(rangeTable(*opened, groups, RangeNames::Readable));
    else
        printTable(rangeTable(*opened, groups, RangeNames::Exact), options.format, std::cout);
    return ExitStatus::Done;
}

} // namespace

Command rangesCommand(CLI::App& app)
{
    const auto options = std::make_shared<RangesOptions>();
    options->declare(app);
    app.add_option("--domain", options->filter.included,
                   "Only this domain; may be repeated. Wins over --exclude-domain")
        ->allow_extra_args(false);
    app.add_option("--exclude-domain", options->filter.excluded, "Not this domain; may be repeated")
        ->allow_extra_args(false);
    app.add_option("--inside", options->inside, "List the operators, launches and kernels inside one range instead")
        ->type_name("SLICE_ID");
    return [options] { return runRanges(*options); };
}

} // namespace faultline

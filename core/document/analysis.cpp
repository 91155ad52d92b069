#include "core/document/analysis.h"

#include "core/base/text.h"

#include <algorithm>

namespace faultline::document {

namespace {

bool hasColumn(const Table& table, std::string_view key)
{
    return std::ranges::find(table.columns, key, &Column::key) != table.columns.end();
}

/// The capture says nothing new where each rank has one.
bool areRanksEnough(const Table& table)
{
    if (!hasColumn(table, "rank") || !hasColumn(table, "capture"))
        return true;
    std::map<MaybeNumber, MaybeNumber> captureOfRank;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const MaybeNumber rank = table.integerAt(row, "rank");
        const MaybeNumber capture = table.integerAt(row, "capture");
        if (!rank && !capture)
            continue;
        const MaybeNumber firstCapture = captureOfRank.try_emplace(rank, capture).first->second;
        if (firstCapture != capture)
            return false;
    }
    return true;
}

/// Of the rows that have that number, the largest first.
Table largestRows(const Table& table, const std::string& key, std::size_t count)
{
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (table.integerAt(row, key))
            rows.push_back(row);
    }
    std::ranges::stable_sort(rows, std::greater(), [&](std::size_t row) { return table.integerAt(row, key); });
    rows.resize(std::min(rows.size(), count));

    Table largest{.columns = table.columns};
    for (const std::size_t row : rows)
        largest.rows.push_back(table.rows[row]);
    return largest;
}

} // namespace

std::string ViewRequest::text(const std::string& key) const
{
    const std::vector<std::string> values = list(key);
    return values.empty() ? std::string() : values.back();
}

std::vector<std::string> ViewRequest::list(const std::string& key) const
{
    const auto found = parameters.find(key);
    return found == parameters.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::int64_t> ViewRequest::integer(const std::string& key) const
{
    return parseInteger(text(key));
}

Table View::table(const OpenCase& openCase, const ViewRequest& request, Progress& progress) const
{
    Table computed = compute(openCase, request, progress);
    if (limit && !limit->isAppliedByView)
        computed.keepFirst(request.top);
    return computed;
}

Table View::brief(const Table& whole) const
{
    return briefTable(whole, briefColumns);
}

void View::addToDocument(Document& document, Table whole) const
{
    constexpr std::size_t maxRows = 20;
    if (whole.rows.empty())
        return;
    for (const ViewChart& chart : charts) {
        Table largest = chart.type == ChartType::Bars ? largestRows(whole, chart.valueKey, maxRows) : whole;
        if (!largest.rows.empty())
            document.add(Figure{.subject = BarChart{.table = std::move(largest),
                                                    .nameKeys = chart.nameKeys,
                                                    .valueKey = chart.valueKey,
                                                    .type = chart.type},
                                .caption = chart.title});
    }
    whole.keepFirst(maxRows);
    document.addTable(gridOf(brief(whole)));
}

const View* Analysis::findView(std::string_view viewId) const
{
    const auto found = std::ranges::find(views, viewId, &View::id);
    return found == views.end() ? nullptr : &*found;
}

std::string Analysis::sqlName(const View& view) const
{
    return view.id == views.front().id && !isIdTakenInSql ? id : id + "_by_" + view.id;
}

bool hasSpeedData(const Case& source)
{
    return std::ranges::any_of(source.sources(), [](const StoredSource& stored) { return stored.holdsProfile(); });
}

bool hasLayer(const Case& source, Layer layer)
{
    return std::ranges::any_of(source.captures(), [layer](const Capture& capture) {
        return std::ranges::count(capture.tracks, layer, &Track::layer) > 0;
    });
}

Table briefTable(const Table& whole, const std::vector<std::string>& keys)
{
    const bool showsCapture = !areRanksEnough(whole);
    std::vector<std::string> order = keys;
    if (!keys.empty())
        order.insert(order.begin(), {"rank", "capture"});

    const Table narrow = whole.withColumns([&](const Column& column) {
        if (column.key == "capture")
            return showsCapture;
        return column.key == "rank" || keys.empty() || std::ranges::count(keys, column.key) > 0;
    });
    return narrow.withColumnsFirst(order);
}

} // namespace faultline::document

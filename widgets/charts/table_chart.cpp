#include "widgets/charts/table_chart.h"

#include "widgets/charts/table_bars.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <cmath>
#include <set>

namespace faultline::widgets {

namespace {

QString cellText(const Table& table, std::size_t row, const std::string& key)
{
    return toQString(readable(table.at(row, key), std::ranges::find(table.columns, key, &Column::key)->type));
}

double realAt(const Table& table, std::size_t row, const std::string& key)
{
    const auto* number = std::get_if<double>(&table.at(row, key));
    return number ? *number : 0;
}

QColor colourOfSpan(const std::string& kind, const Theme& theme)
{
    if (kind == "forward")
        return theme.tinted(theme.colourOf(document::Tone::Computing), 0.5F);
    if (kind == "backward")
        return theme.colourOf(document::Tone::Computing);
    return theme.colourOf(kind == "other work" ? document::Tone::Idle : document::Tone::ExposedCommunication);
}

BoxPicture spansOfTable(const document::BarChart& chart, const Theme& theme)
{
    const Table& table = chart.table;
    const Message laneTitle = std::ranges::find(table.columns, chart.nameKeys.at(0), &Column::key)->title;
    Nanos origin = latestTime;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        origin = std::min(origin, table.integerAt(row, "ts").value_or(origin));

    BoxPicture picture{.x = {.type = ChartAxis::Duration},
                       .y = {.title = toQString(laneTitle), .isReversed = true},
                       .allowsZoom = true};
    QStringList tips;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const QString lane = cellText(table, row, chart.nameKeys.at(0));
        const std::pair kind(cellText(table, row, chart.nameKeys.at(1)),
                             colourOfSpan(exactText(table.at(row, chart.nameKeys.at(1))), theme));
        if (!picture.y.labels.contains(lane))
            picture.y.labels << lane;
        if (!picture.legend.contains(kind))
            picture.legend << kind;

        const auto begin = static_cast<double>(table.integerAt(row, "ts").value_or(origin) - origin);
        const QRectF area =
            BoxPicture::bar(static_cast<double>(picture.y.labels.indexOf(lane)), begin,
                            begin + static_cast<double>(table.integerAt(row, chart.valueKey).value_or(0)));
        picture.boxes.push_back({.area = area,
                                 .colour = kind.second,
                                 .item = row,
                                 .label = toQString(exactText(table.at(row, chart.nameKeys.at(2))))});
        tips << kind.first + "\n" + cellText(table, row, chart.valueKey);
    }
    picture.tooltip = [tips](std::size_t item) { return tips.value(static_cast<qsizetype>(item)); };
    return picture;
}

/// Red from ten times the usual value, and blue down to a tenth of it. A value that is not finite has no ratio.
QColor colourOfRatio(const Cell& ratio, const Theme& theme)
{
    const auto* number = std::get_if<double>(&ratio);
    const double decades = number ? std::clamp(std::log10(std::max(*number, 1e-9)), -1.0, 1.0) : 1;
    return theme.tinted(decades > 0 ? theme.fault : theme.accent, static_cast<float>(0.08 + 0.92 * std::abs(decades)));
}

BoxPicture heatOfTable(const document::BarChart& chart, const Theme& theme)
{
    const Table& table = chart.table;
    const auto titleOf = [&](const std::string& key) {
        return toQString(std::ranges::find(table.columns, key, &Column::key)->title);
    };
    BoxPicture picture{.x = {.type = ChartAxis::Number, .title = titleOf(chart.nameKeys.at(1))},
                       .y = {.isReversed = true},
                       .allowsZoom = true};
    std::set<std::int64_t> columns;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        columns.insert(table.integerAt(row, chart.nameKeys.at(1)).value_or(0));

    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (const QString name = cellText(table, row, chart.nameKeys.at(0));
            picture.y.labels.empty() || picture.y.labels.back() != name)
            picture.y.labels << name;
        const std::int64_t column = table.integerAt(row, chart.nameKeys.at(1)).value_or(0);
        const auto next = columns.upper_bound(column);
        const auto left = static_cast<double>(column);
        const double right = next == columns.end() ? left + 1 : static_cast<double>(*next);
        const Cell& ratio = table.at(row, chart.valueKey);
        const bool isUnknown = std::holds_alternative<std::monostate>(ratio) &&
                               !std::holds_alternative<std::monostate>(table.at(row, "norm"));
        picture.boxes.push_back(
            {.area = BoxPicture::bar(static_cast<double>(picture.y.labels.size() - 1), left - 0.5, right - 0.5),
             .colour = isUnknown ? theme.rule : colourOfRatio(ratio, theme),
             .item = row});
    }
    picture.legend = {{toQString(msg("A tenth of the layer's median, or less")), colourOfRatio(0.1, theme)},
                      {toQString(msg("Ten times, or not finite")), colourOfRatio(10.0, theme)}};
    picture.tooltip = [chart](std::size_t row) {
        return cellText(chart.table, row, chart.nameKeys.at(0)) + ", " +
               cellText(chart.table, row, chart.nameKeys.at(1)) + "\n× " + cellText(chart.table, row, chart.valueKey);
    };
    return picture;
}

/// The powers of two that one axis of the roofline shows.
struct Octaves {
    int first = 0;
    int last = 0;

    /// Those that hold the column's values and `also`, with one to spare on each side.
    static Octaves around(const Table& table, const std::string& key, double also)
    {
        constexpr int highest = 20;
        Octaves octaves{.first = highest};
        for (std::size_t row = 0; row <= table.rows.size(); ++row) {
            const double value = row < table.rows.size() ? realAt(table, row, key) : also;
            if (value <= 0)
                continue;
            const auto power = static_cast<int>(std::clamp<double>(std::log2(value), 0, highest));
            octaves = {.first = std::min(octaves.first, std::max(0, power - 1)),
                       .last = std::max(octaves.last, power + 1)};
        }
        octaves.first = std::min(octaves.first, octaves.last);
        return octaves;
    }

    QStringList labels() const
    {
        QStringList labels;
        for (int power = first; power <= last; ++power)
            labels << QString::number(1 << power);
        return labels;
    }

    double placeOf(double value) const { return std::clamp<double>(std::log2(value), first, last) - first; }
};

BoxPicture rooflineOfTable(const document::BarChart& chart, const Theme& theme)
{
    const Table& table = chart.table;
    const double peak = realAt(table, 0, "peak_tflops");
    const double bandwidth = realAt(table, 0, "peak_gb_per_s") / 1000;
    const bool hasRoof = peak > 0 && bandwidth > 0;
    const Octaves across = Octaves::around(table, "intensity", hasRoof ? peak / bandwidth / 2 : 0);
    const Octaves up = Octaves::around(table, chart.valueKey, peak);
    BoxPicture picture{.x = {.title = toQString(msg("Operations per byte"))},
                       .y = {.title = "TFLOPS"},
                       .notice = toQString(msg("No kernel has known operations and bytes."))};
    picture.x.labels = across.labels();
    picture.y.labels = up.labels();

    constexpr int roofPieces = 600;
    const double width = across.last - across.first;
    const double height = up.last - up.first + 1;
    for (int piece = 0; piece < roofPieces && hasRoof; ++piece) {
        const double x = width * piece / roofPieces;
        const double reachable = std::min(peak, std::exp2(across.first + x) * bandwidth);
        if (reachable >= std::exp2(up.first))
            picture.boxes.push_back({.area = {x, up.placeOf(reachable), 2 * width / roofPieces, height / 80},
                                     .colour = theme.dimText,
                                     .item = table.rows.size()});
    }

    QStringList tips;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        tips << cellText(table, row, chart.nameKeys.at(0)) + " " + cellText(table, row, chart.nameKeys.at(1)) + "\n" +
                    cellText(table, row, chart.valueKey) + " TFLOPS";
        if (realAt(table, row, "intensity") <= 0)
            continue;
        QRectF dot(0, 0, width / 160, height / 24);
        dot.moveCenter(
            {across.placeOf(realAt(table, row, "intensity")), up.placeOf(realAt(table, row, chart.valueKey))});
        picture.boxes.push_back({.area = dot, .colour = theme.colourOf(document::Tone::Computing), .item = row});
    }
    picture.legend = {{toQString(msg("Kernels of one shape")), theme.colourOf(document::Tone::Computing)}};
    if (hasRoof)
        picture.legend.append({toQString(msg("The chip's peak")), theme.dimText});
    picture.tooltip = [tips](std::size_t item) { return tips.value(static_cast<qsizetype>(item)); };
    return picture;
}

} // namespace

BoxChart::Painter pictureOfTable(const document::BarChart& chart, std::size_t barCount)
{
    if (chart.type == document::ChartType::Bars || chart.table.rows.empty())
        return tableBars(chart.table, chart.nameKeys, chart.valueKey, barCount);
    if (chart.type == document::ChartType::Heat)
        return [chart](const Theme& theme) { return heatOfTable(chart, theme); };
    return [chart](const Theme& theme) {
        return chart.type == document::ChartType::Spans ? spansOfTable(chart, theme) : rooflineOfTable(chart, theme);
    };
}

} // namespace faultline::widgets

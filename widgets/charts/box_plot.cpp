#include "widgets/charts/box_plot.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <algorithm>

namespace faultline::widgets {

namespace {

ChartAxis::Type typeOfAxis(document::BoxPlot::Axis::Type type)
{
    switch (type) {
    case document::BoxPlot::Axis::Type::Labels:
        return ChartAxis::Labels;
    case document::BoxPlot::Axis::Type::Duration:
        return ChartAxis::Duration;
    case document::BoxPlot::Axis::Type::Number:
        return ChartAxis::Number;
    case document::BoxPlot::Axis::Type::Hidden:
        break;
    }
    return ChartAxis::Hidden;
}

ChartAxis chartAxisOf(const document::BoxPlot::Axis& axis, bool isReversed)
{
    ChartAxis converted{
        .type = typeOfAxis(axis.type), .title = toQString(axis.title), .isReversed = isReversed, .fewestPlaces = 4};
    for (const Message& label : axis.labels)
        converted.labels << toQString(label);
    return converted;
}

} // namespace

QColor colourOfPaint(const document::Paint& paint, const Theme& theme)
{

    const QColor colour = paint.series ? QColor(theme.sliceColours.at(*paint.series % theme.sliceColours.size()))
                                       : theme.colourOf(paint.tone);
    return theme.tinted(colour, paint.strength);
}

BoxChart::Painter pictureOfBoxPlot(std::shared_ptr<const document::BoxPlot> plot)
{
    return [plot = std::move(plot)](const Theme& theme) {
        BoxPicture picture{.x = chartAxisOf(plot->across, false),
                           .y = chartAxisOf(plot->down, true),
                           .notice = toQString(msg("Nothing to list")),
                           .allowsLabelsOutside = !plot->allowsZoom,
                           .allowsZoom = plot->allowsZoom};
        for (const document::BoxPlot::Box& box : plot->boxes) {
            const QRectF area(box.left, box.line - box.height / 2, box.right - box.left, box.height);
            picture.boxes.push_back({.area = area,
                                     .colour = colourOfPaint(box.paint, theme),
                                     .item = picture.boxes.size(),
                                     .label = toQString(box.label)});
        }
        for (const document::BoxPlot::Arrow& arrow : plot->arrows) {
            picture.arrows.push_back({.line = {arrow.from.first, arrow.from.second, arrow.to.first, arrow.to.second},
                                      .colour = colourOfPaint(arrow.paint, theme),
                                      .label = toQString(arrow.label),
                                      .hasLabelBelow = arrow.hasLabelBelow});
        }
        for (const auto& [name, paint] : plot->legend)
            picture.legend.append({toQString(name), colourOfPaint(paint, theme)});
        picture.tooltip = [plot](std::size_t item) { return toQString(plot->boxes.at(item).tip); };
        return picture;
    };
}

int heightOfBoxPlot(const document::BoxPlot& plot)
{
    constexpr int usual = 320;
    constexpr int highest = 420;
    const auto lines = static_cast<int>(std::clamp<std::size_t>(plot.down.labels.size(), 4, highest));
    return plot.down.labels.empty() ? usual : std::min(highest, 70 + 20 * lines);
}

} // namespace faultline::widgets

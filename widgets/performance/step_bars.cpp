#include "widgets/performance/step_bars.h"

#include "widgets/kit/qt_text.h"

#include <utility>

namespace faultline::widgets {

namespace {

using performance::StepPart;

/// `areaOf` gets the two ends of a part.
void addStack(BoxPicture& picture, const performance::StepRow& row, std::size_t item, const Theme& theme,
              const std::function<QRectF(double, double)>& areaOf)
{
    double end = 0;
    for (const StepPart part : performance::partsOfStepTime) {
        const Nanos time = timeOf(row, part).value_or(0);
        const double start = std::exchange(end, end + static_cast<double>(time));
        if (time > 0)
            picture.boxes.push_back({.area = areaOf(start, end),
                                     .colour = theme.colourOf(toneOf(part)),
                                     .item = item,
                                     .label = durationString(time)});
    }
}

BoxPicture pictureOfSteps(ChartAxis x, ChartAxis y, const Theme& theme)
{
    BoxPicture picture{.x = std::move(x), .y = std::move(y), .notice = BoxChart::tr("No kernels are recorded.")};
    for (const StepPart part : performance::partsOfStepTime)
        picture.legend.push_back({toQString(nameOf(part)), theme.colourOf(toneOf(part))});
    return picture;
}

} // namespace

QString describeStep(const QString& title, const performance::StepRow& row)
{
    QStringList lines = {title};
    for (const StepPart part : performance::allStepParts) {
        const std::optional<Nanos> time = timeOf(row, part);
        Message value = readable(cellOf(time), ColumnType::Duration);
        if (time && part != StepPart::StepTime)
            value = msg("%1 (%2)").with(value, readable(ratioCell(*time, row.stepTime.value_or(0)), ColumnType::Share));
        lines << toQString(msg("%1: %2").with(nameOf(part), value));
    }
    if (row.isCut)
        lines << toQString(performance::cutDataColumn().definition);
    return lines.join('\n');
}

BoxChart::Painter rankBars(const performance::Cluster& cluster, const std::vector<performance::RankBar>& chosen,
                           int fewestPlaces)
{
    QStringList labels;
    std::map<std::size_t, performance::ClusterRank> ranks;
    for (const performance::RankBar& bar : chosen) {
        const performance::ClusterRank& rank = ranks[bar.place] = cluster.ranks.at(bar.place);
        labels << toQString(rank.step.isCut ? msg("%1 (cut data)").with(bar.label) : bar.label);
    }

    return [labels, ranks, chosen, fewestPlaces](const Theme& theme) {
        BoxPicture picture = pictureOfSteps(
            {ChartAxis::Duration}, {.labels = labels, .isReversed = true, .fewestPlaces = fewestPlaces}, theme);
        picture.tooltip = [ranks](std::size_t place) {
            return describeStep(toQString(ranks.at(place).title), ranks.at(place).step);
        };
        for (double y = 0; const performance::RankBar& bar : chosen) {
            addStack(picture, ranks.at(bar.place).step, bar.place, theme,
                     [y](double left, double right) { return BoxPicture::bar(y, left, right); });
            ++y;
        }
        return picture;
    };
}

BoxChart::Painter stepColumns(std::vector<performance::StepRow> steps)
{
    constexpr std::size_t mostWithoutZoom = 50;
    QStringList labels;
    for (const performance::StepRow& row : steps)
        labels << (row.step ? QString("#%1").arg(*row.step) : BoxChart::tr("all"));

    return [labels,
            rows = std::make_shared<const std::vector<performance::StepRow>>(std::move(steps))](const Theme& theme) {
        BoxPicture picture = pictureOfSteps({.labels = labels}, {ChartAxis::Duration}, theme);
        picture.allowsZoom = rows->size() > mostWithoutZoom;
        picture.tooltip = [labels, rows](std::size_t item) {
            return describeStep(BoxChart::tr("Step %1").arg(labels[static_cast<qsizetype>(item)]), rows->at(item));
        };
        for (std::size_t item = 0; item < rows->size(); ++item)
            addStack(picture, (*rows)[item], item, theme, [item](double bottom, double top) {
                return BoxPicture::column(static_cast<double>(item), bottom, top);
            });
        return picture;
    };
}

} // namespace faultline::widgets

#include "widgets/performance/step_bars.h"

#include "core/base/units.h"
#include "widgets/parts/qt_text.h"

namespace faultline::widgets {

namespace {

struct StepPart {
    QString name;
    std::optional<Nanos> time;
};

/// Overlapped communication is a part of computing, so the stack shows the rest of that. Most of Preparing is the Free
/// of the step before.
std::array<StepPart, 5> partsOfStep(const performance::StepRow& row)
{
    const std::optional<Nanos> alone =
        row.computing ? std::optional(*row.computing - row.overlapped.value_or(0)) : std::nullopt;
    return {{{BoxChart::tr("Computing alone"), alone},
             {BoxChart::tr("Overlapped"), row.overlapped},
             {BoxChart::tr("Not overlapped"), row.notOverlapped},
             {BoxChart::tr("Free"), row.free},
             {BoxChart::tr("Preparing"), row.leadIn}}};
}

/// Where many stacks share a pixel, the last one drawn is seen.
std::vector<std::size_t> oddOnesLast(const std::vector<performance::StepRow>& rows)
{
    double mean = 0;
    const auto exposedOf = [&](std::size_t item) { return static_cast<double>(rows[item].notOverlapped.value_or(0)); };
    std::vector<std::size_t> items;
    for (std::size_t item = 0; item < rows.size(); ++item)
        mean += exposedOf(items.emplace_back(item)) / static_cast<double>(rows.size());

    std::ranges::stable_sort(items, {}, [&](std::size_t item) { return std::abs(exposedOf(item) - mean); });
    return items;
}

void addStacks(BoxPicture& picture, const std::vector<performance::StepRow>& rows, const Theme& theme)
{
    constexpr std::size_t maxWithLabels = 5;
    const std::array<QColor, 5> colours = {theme.computing, theme.sliceColours[4], theme.exposedCommunication,
                                           theme.activity, theme.sliceColours[2]};
    for (std::size_t part = 0; part < colours.size(); ++part)
        picture.legend.push_back({partsOfStep({})[part].name, colours[part]});

    for (const std::size_t item : oddOnesLast(rows)) {
        double top = 0;
        for (std::size_t part = 0; const auto& [name, time] : partsOfStep(rows[item])) {
            const double bottom = std::exchange(top, top + static_cast<double>(std::max<Nanos>(0, time.value_or(0))));
            if (top > bottom)
                picture.boxes.push_back({BoxPicture::column(static_cast<double>(item), bottom, top), colours[part],
                                         item, rows.size() <= maxWithLabels ? durationString(*time) : QString()});
            ++part;
        }
    }
}

QString describeStep(const QString& title, const performance::StepRow& row)
{
    Nanos whole = 0;
    for (const StepPart& part : partsOfStep(row))
        whole += part.time.value_or(0);

    QStringList lines = {title};
    for (const auto& [name, time] : partsOfStep(row)) {
        if (time)
            lines << QString("%1: %2 (%3)")
                         .arg(name, durationString(*time),
                              toQString(readable(ratioCell(*time, whole), ColumnType::Share)));
    }
    if (row.bubble > 0)
        lines << BoxChart::tr("Bubble: %1").arg(durationString(*row.bubble));
    return lines.join('\n');
}

enum class StepAxis : std::uint8_t { Step, Device, Rank };

/// The rows of a single process are those of its devices.
StepAxis axisOfSteps(const std::vector<performance::StepRow>& rows, BarsBy by)
{
    if (by == BarsBy::Step)
        return StepAxis::Step;
    const bool isOneProcess = !rows.empty() && rows.front().jobRank == rows.back().jobRank;
    return isOneProcess && (rows.size() > 1 || !rows.front().jobRank.rank) ? StepAxis::Device : StepAxis::Rank;
}

QString titleOfStepAxis(StepAxis axis)
{
    switch (axis) {
    case StepAxis::Step:
        return BoxChart::tr("Step");
    case StepAxis::Device:
        return BoxChart::tr("Device");
    case StepAxis::Rank:
        break;
    }
    return BoxChart::tr("Rank");
}

QString labelOnStepAxis(const performance::StepRow& row, StepAxis axis)
{
    if (axis == StepAxis::Step)
        return row.step ? QString::number(*row.step) : BoxChart::tr("all");
    const MaybeNumber number = axis == StepAxis::Device ? row.device : row.jobRank.rank;
    return number ? QString::number(*number) : "?";
}

} // namespace

BoxChart::Painter stepBars(const Case& source, std::vector<performance::StepRow> rows, BarsBy by)
{
    const StepAxis axis = axisOfSteps(rows, by);
    QStringList labels;
    QStringList titles;
    for (const performance::StepRow& row : rows) {
        labels << labelOnStepAxis(row, axis);
        titles << (by == BarsBy::Step ? BoxChart::tr("Step %1").arg(labels.back())
                                      : toQString(row.jobRank.title(source)));
    }

    return [=, rows = std::make_shared<const std::vector<performance::StepRow>>(std::move(rows))](const Theme& theme) {
        BoxPicture picture{{ChartAxis::Labels, titleOfStepAxis(axis), labels}, {ChartAxis::Duration}};
        picture.tooltip = [=](std::size_t item) {
            return describeStep(titles[static_cast<qsizetype>(item)], rows->at(item));
        };
        picture.notice = BoxChart::tr("No kernels are recorded.");
        picture.allowsZoom = rows->size() > 50;
        addStacks(picture, *rows, theme);
        return picture;
    };
}

} // namespace faultline::widgets

#include "widgets/print/figures.h"

#include "core/performance/job/job_summary.h"
#include "widgets/charts/box_plot.h"
#include "widgets/charts/curve_chart.h"
#include "widgets/charts/drawing_recorder.h"
#include "widgets/charts/table_chart.h"
#include "widgets/chips/history_charts.h"
#include "widgets/performance/step_bars.h"
#include "widgets/print/timeline_picture.h"

#include <QGuiApplication>
#include <QPainter>

namespace faultline::widgets {

namespace {

std::vector<document::Figure*> figuresOf(workspace::Report& report)
{
    std::vector<document::Figure*> figures;
    for (document::Block& block : report.blocks) {
        if (auto* figure = std::get_if<document::Figure>(&block))
            figures.push_back(figure);
    }
    return figures;
}

Drawing drawBoxes(BoxChart::Painter painter, int height)
{
    BoxChart chart;
    chart.resize(figureWidth, height);
    chart.setPicture(std::move(painter));
    return chart.drawing(height);
}

Drawing drawTrend(const document::Trend& trend)
{
    constexpr int height = 220;
    TrendChart chart;
    chart.resize(figureWidth, height);
    chart.setTrend(trend);
    return chart.drawing(height);
}

Drawing drawCurves(const document::StepPlot& plot)
{
    const int height = plot.lines.size() > 4 ? 320 : 200;
    CurveChart chart;
    chart.resize(figureWidth, height);
    chart.setPlot(plot);
    return chart.drawing(height);
}

bool isChartOfOneBar(const document::Block& block)
{
    const auto* figure = std::get_if<document::Figure>(&block);
    const auto* bars = figure ? std::get_if<document::BarChart>(&figure->subject) : nullptr;
    return bars && bars->table.rows.size() < 2;
}

/// A note and a finding may point at the same view. The later one keeps its caption.
void dropRepeatedPictures(workspace::Report& report)
{
    std::set<std::string> seen;
    for (document::Block& block : report.blocks) {
        const auto* figure = std::get_if<document::Figure>(&block);
        if (figure && !seen.insert(std::get<Drawing>(figure->subject).png).second)
            block = document::Paragraph{.text = msg("%1 This picture is shown above.").with(figure->caption),
                                        .isDim = true};
    }
}

/// Paints over each text that the wording changes.
void reword(Drawing& drawing, const TextFilter& wording)
{
    std::vector<std::pair<QRectF, QString>> changes;
    for (const DrawnText& drawn : drawing.texts) {
        if (const QString text = wording(toQString(drawn.text)); text != toQString(drawn.text))
            changes.emplace_back(QRectF(drawn.left, drawn.top, drawn.width, drawn.height), text);
    }
    if (changes.empty())
        return;

    QImage image = QImage::fromData(QByteArray::fromStdString(drawing.png), "PNG");
    if (image.isNull() || drawing.width <= 0)
        throw Error(msg("A chart that was added to the report is damaged. Delete its note."));

    const qreal scale = static_cast<qreal>(image.width()) / drawing.width;
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.setPen(Theme::light().text);
    for (const auto& [box, text] : changes) {
        const QRectF cover = box.adjusted(-1.5, 0, 1.5, 0);
        const QPoint beside = (QPointF(cover.left(), cover.center().y()) * scale).toPoint();
        painter.fillRect(cover, image.valid(beside) ? image.pixelColor(beside) : Qt::white);
        painter.drawText(cover, Qt::AlignCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(cover.width())));
    }
    painter.end();
    drawing.png = pngOf(image);
}

} // namespace

void drawCharts(workspace::Report& report)
{
    constexpr std::size_t maxBars = 10;
    std::erase_if(report.blocks, isChartOfOneBar);
    for (document::Figure* figure : figuresOf(report)) {
        if (std::holds_alternative<document::StepChart>(figure->subject)) {
            Progress done; // Composing the report has computed it.
            const performance::Cluster& cluster = performance::clusterOf(*report.about.openCase, done);
            const std::vector<performance::RankBar> ranks = performance::tellingRanks(cluster, maxBars);
            const int height = 70 + 26 * std::max(2, static_cast<int>(ranks.size()));
            figure->subject = drawBoxes(rankBars(cluster, ranks), height);
        } else if (const auto* bars = std::get_if<document::BarChart>(&figure->subject)) {
            const auto count = static_cast<int>(std::clamp<std::size_t>(bars->table.rows.size(), 3, maxBars));
            figure->subject = drawBoxes(pictureOfTable(*bars, maxBars), 45 + 22 * count);
        } else if (const auto* trend = std::get_if<document::Trend>(&figure->subject)) {
            figure->subject = drawTrend(*trend);
        } else if (const auto* plot = std::get_if<document::StepPlot>(&figure->subject)) {
            figure->subject = drawCurves(*plot);
        } else if (const auto* boxes = std::get_if<document::BoxPlot>(&figure->subject)) {
            figure->subject =
                drawBoxes(pictureOfBoxPlot(std::make_shared<document::BoxPlot>(*boxes)), heightOfBoxPlot(*boxes));
        }
    }
}

void finishFigures(workspace::Report& report, const document::Wording& wording, Progress& progress)
{
    progress.setActivity(msg("Drawing the pictures"));
    const TextFilter filter = [&wording](const QString& text) {
        return toQString(wording.scrubbed(text.toStdString()));
    };
    std::optional<TimelinePictures> timeline;
    for (document::Figure* figure : figuresOf(report)) {
        progress.throwIfCancelled();
        if (const auto* shot = std::get_if<document::TimelineShot>(&figure->subject)) {
            if (!timeline)
                timeline.emplace(report.about, filter, progress);
            figure->subject = timeline->draw(*shot);
        } else {
            reword(std::get<Drawing>(figure->subject), filter);
        }
    }
    dropRepeatedPictures(report);
}

} // namespace faultline::widgets

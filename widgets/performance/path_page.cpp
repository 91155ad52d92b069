#include "widgets/performance/path_page.h"

#include "widgets/charts/box_chart.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/qt_text.h"

#include <QComboBox>
#include <QPushButton>

namespace faultline {

namespace {

QColor colourOfPiece(PathPiece::Kind kind, const Theme& theme)
{
    switch (kind) {
    case PathPiece::Kernel:
        return theme.computing;
    case PathPiece::Collective:
        return theme.exposedCommunication;
    case PathPiece::Launch:
    case PathPiece::Dequeue:
        return theme.sliceColours[2];
    case PathPiece::Operator:
        return theme.sliceColours[0];
    default:
        return theme.activity;
    }
}

/// One row for each rank and kind, from the host down to the device.
BoxPicture pathPicture(const Case& source, const std::shared_ptr<const CriticalPath>& path, const Theme& theme)
{
    // Many tiny gaps, each drawn a pixel wide, would look like one long one.
    const auto isDrawn = [&](const PathPiece& piece) {
        return piece.slice || piece.time.length() >= path->time.length() / 1000;
    };
    const auto rowKeyOf = [](const PathPiece& piece) {
        return std::pair(piece.capture, -static_cast<int>(piece.kind));
    };
    std::map<std::pair<CaptureId, int>, double> rows;
    for (const PathPiece& piece : path->pieces) {
        if (isDrawn(piece))
            rows[rowKeyOf(piece)] = 0;
    }

    BoxPicture picture{.x = {ChartAxis::Duration}, .y = {.isReversed = true}, .allowsZoom = true};
    const bool hasOneRank = rows.begin()->first.first == rows.rbegin()->first.first;
    for (auto& [key, row] : rows) {
        row = static_cast<double>(picture.y.labels.size());
        const QString kind = toQString(nameOf(static_cast<PathPiece::Kind>(-key.second)));
        picture.y.labels << (hasOneRank ? kind : toQString(source.capture(key.first).title()) + ": " + kind);
    }

    for (std::size_t item = 0; item < path->pieces.size(); ++item) {
        const PathPiece& piece = path->pieces[item];
        if (!isDrawn(piece))
            continue;

        const auto start = static_cast<double>(piece.time.begin - path->time.begin);
        picture.boxes.push_back(
            {BoxPicture::bar(rows[rowKeyOf(piece)], start, start + static_cast<double>(piece.time.length())),
             colourOfPiece(piece.kind, theme), item, toQString(piece.name).left(80)});
    }
    picture.tooltip = [path](std::size_t item) {
        const PathPiece& piece = path->pieces.at(item);
        const QString name = piece.name.empty() ? toQString(nameOf(piece.kind)) : toQString(piece.name).left(160);
        return name + '\n' + durationString(piece.time.length()) +
               (piece.isInferred ? '\n' + PathPage::tr("Inferred from time alone") : QString());
    };
    return picture;
}

} // namespace

PathPage::PathPage(SharedScope& shared, QWidget* parent)
    : TablePage(parent),
      m_shared(shared),
      m_chart(new BoxChart),
      m_highlight(new QPushButton(tr("Highlight in Timeline")))
{
    QComboBox* view = choiceBox<std::optional<PathGrouping>>("view",
                                                             {{tr("Table: by name"), PathGrouping::Name},
                                                              {tr("Table: by kind"), PathGrouping::Kind},
                                                              {tr("Table: each piece"), std::nullopt}},
                                                             m_grouping);
    layOut({shared.makeRankBox(true), shared.makeStepBox(), view, m_highlight}, m_chart);
    m_highlight->setEnabled(false);

    connect(&shared, &SharedScope::changed, this, &PathPage::refreshWhenShown);
    connect(m_highlight, &QPushButton::clicked, this, [this] { emit highlightWanted(m_path); });
    connect(m_chart, &BoxChart::doubleClicked, this, [this](std::size_t item) {
        if (const PathPiece& piece = m_path->pieces.at(item); piece.slice)
            emit showInTimeline(piece.slice->id);
        else
            emit showTime({piece.rawTime(), piece.capture});
    });
}

void PathPage::refresh()
{
    job().start(
        [openCase = m_shared.openCase(), scope = m_shared.scope(), grouping = m_grouping](Progress& progress) {
            const auto path = std::make_shared<const CriticalPath>(criticalPathOf(*openCase, scope, progress));
            const Case& source = openCase->source();
            return std::pair(path,
                             grouping ? pathSummaryTable(source, *path, *grouping) : pathPieceTable(source, *path));
        },
        [this](std::pair<std::shared_ptr<const CriticalPath>, Table> result) {
            show(result.first, std::move(result.second));
        });
}

void PathPage::show(std::shared_ptr<const CriticalPath> path, Table table)
{
    m_path = std::move(path);
    m_highlight->setEnabled(!m_path->pieces.empty());
    if (m_path->pieces.empty())
        return showEmpty(tr("No critical path"), toQString(joined(m_path->notes, " ")));

    const OpenCasePointer openCase = m_shared.openCase();
    setHeadline(toQString(m_path->describe(openCase->source())));
    m_chart->setPicture(
        [openCase, shown = m_path](const Theme& theme) { return pathPicture(openCase->source(), shown, theme); });
    showTable(std::move(table), m_shared.origin(), m_shared.needlessKeys());
}

} // namespace faultline

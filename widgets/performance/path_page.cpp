#include "widgets/performance/path_page.h"

#include "core/workspace/analysis_list.h"
#include "widgets/charts/box_chart.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QComboBox>
#include <QPushButton>

namespace faultline::widgets {

namespace {

QColor colourOfPiece(performance::PathPiece::Kind kind, const Theme& theme)
{
    switch (kind) {
    case performance::PathPiece::Kernel:
        return theme.computing;
    case performance::PathPiece::Collective:
        return theme.exposedCommunication;
    case performance::PathPiece::Launch:
    case performance::PathPiece::Dequeue:
        return theme.sliceColours[2];
    case performance::PathPiece::Operator:
        return theme.sliceColours[0];
    default:
        return theme.idle;
    }
}

/// One row for each rank and kind, from the host down to the device.
BoxPicture pathPicture(const Case& source, const std::shared_ptr<const performance::CriticalPath>& path,
                       const Theme& theme)
{
    // Many tiny gaps, each drawn a pixel wide, would look like one long one.
    const auto isDrawn = [&](const performance::PathPiece& piece) {
        return piece.slice || piece.time.length() >= path->time.length() / 1000;
    };
    const auto rowKeyOf = [](const performance::PathPiece& piece) {
        return std::pair(piece.capture, -static_cast<int>(piece.kind));
    };
    std::map<std::pair<CaptureId, int>, double> rows;
    for (const performance::PathPiece& piece : path->pieces) {
        if (isDrawn(piece))
            rows[rowKeyOf(piece)] = 0;
    }

    BoxPicture picture{.x = {ChartAxis::Duration}, .y = {.isReversed = true}, .allowsZoom = true};
    const bool hasOneRank = rows.begin()->first.first == rows.rbegin()->first.first;
    for (auto& [key, row] : rows) {
        row = static_cast<double>(picture.y.labels.size());
        const QString kind = toQString(performance::nameOf(static_cast<performance::PathPiece::Kind>(-key.second)));
        picture.y.labels << (hasOneRank ? kind : toQString(source.capture(key.first).title()) + ": " + kind);
    }

    for (std::size_t item = 0; item < path->pieces.size(); ++item) {
        const performance::PathPiece& piece = path->pieces[item];
        if (!isDrawn(piece))
            continue;

        const auto start = static_cast<double>(piece.time.begin - path->time.begin);
        picture.boxes.push_back(
            {BoxPicture::bar(rows[rowKeyOf(piece)], start, start + static_cast<double>(piece.time.length())),
             colourOfPiece(piece.kind, theme), item, toQString(piece.name).left(80)});
    }
    picture.tooltip = [path](std::size_t item) {
        const performance::PathPiece& piece = path->pieces.at(item);
        const QString name =
            piece.name.empty() ? toQString(performance::nameOf(piece.kind)) : toQString(piece.name).left(160);
        return name + '\n' + durationString(piece.time.length()) +
               (piece.isInferred ? '\n' + PathPage::tr("Inferred from time alone") : QString());
    };
    return picture;
}

} // namespace

PathPage::PathPage(const PageContext& context)
    : AnalysisPage(context, *workspace::findAnalysis("path")),
      m_chart(new BoxChart),
      m_highlight(new QPushButton(tr("Highlight in Timeline")))
{
    layOut({sharedScope().makeRankBox(true), sharedScope().makeStepBox(), m_highlight}, m_chart, {makeViewChoice()});
    m_highlight->setEnabled(false);

    connect(m_highlight, &QPushButton::clicked, this,
            [this] { emit navigate({.criticalPath = sharedScope().scope()}); });
    connect(m_chart, &BoxChart::doubleClicked, this, &PathPage::goToPiece);
}

void PathPage::goToPiece(std::size_t item)
{
    const performance::PathPiece& piece = m_path->pieces.at(item);
    if (piece.slice)
        emit navigate({.slice = piece.slice->id});
    else
        emit navigate({.time = ClockedRange{.time = piece.rawTime(), .capture = piece.capture}});
}

void PathPage::refresh()
{
    job().start(
        [openCase = snapshot().openCase, view = &view(),
         request = requestFor(sharedScope().scope())](Progress& progress) {
            return Shown{.path = std::make_shared<const performance::CriticalPath>(
                             performance::criticalPathOf(*openCase, request.scope, progress)),
                         .table = view->table(*openCase, request, progress)};
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void PathPage::showResult(Shown shown)
{
    m_path = std::move(shown.path);
    m_highlight->setEnabled(!m_path->pieces.empty());
    if (m_path->pieces.empty()) {
        showEmpty(tr("No critical path"), toQString(joined(m_path->notes, " ")));
        return;
    }

    const Message headline = m_path->describe(*snapshot().source);
    setHeadline(headline);
    std::erase(shown.table.notes, headline);
    m_chart->setPicture(
        [source = snapshot().source, path = m_path](const Theme& theme) { return pathPicture(*source, path, theme); });
    showView(std::move(shown.table));
}

} // namespace faultline::widgets

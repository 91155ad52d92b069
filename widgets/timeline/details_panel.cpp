#include "widgets/timeline/details_panel.h"

#include "core/base/units.h"
#include "core/performance/lanes/lane_titles.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/rich_text.h"
#include "widgets/notes/note_html.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/table_view.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace faultline::widgets {
namespace {

constexpr qsizetype longestValue = 20'000;

QString argText(const Arg& arg)
{
    if (const auto* real = std::get_if<double>(&arg.value))
        return QString::number(*real, 'g', 9);
    if (const auto* integer = std::get_if<std::int64_t>(&arg.value))
        return QString::number(*integer);

    // The framework ends each item of a list with ";\r\n".
    const QString text = toQString(std::get<std::string>(arg.value)).left(longestValue);
    return QString(text).replace(";\r\n", arg.key == argKey::callStack ? "\n" : "; ");
}

QString durationHtml(Nanos duration)
{
    return QString("%1 <span class='dim'>(%2 ns)</span>")
        .arg(toQString(formatDuration(duration)), toQString(formatCount(duration)));
}

/// For work on the device: a link to the operator that launched it, then to those around that.
QString launcherHtml(const SliceDetails& details)
{
    QStringList links;
    for (const SliceDetails::Named& op : details.launchers)
        links << QString("<a href='slice:%1'>%2</a>").arg(QString::number(op.id.number()), escaped(toQString(op.name)));
    return links.join(QString(" <span class='dim'>%1</span> ").arg(DetailsPanel::tr("in")));
}

/// "Rank 0 › Python › main"
QString placeOfSlice(const OpenCase& openCase, const Slice& slice)
{
    const Case& source = openCase.source();
    const Track& track = source.track(slice.track);
    Message lane = verbatim(track.name);
    if (openCase.has<performance::LaneTitles>()) {
        const Progress unwatched;
        const performance::LaneTitles& titles = performance::laneTitlesOf(openCase, unwatched);
        if (const auto own = titles.find(slice.id.capture); own != titles.end())
            lane = own->second.titleOfLane(track);
    }
    return QStringList{toQString(source.capture(slice.id.capture).title()), toQString(track.layerName()),
                       toQString(lane)}
        .join(" › ");
}

QString sliceHtml(const OpenCase& openCase, const SliceDetails& details, Nanos origin, const QString& notes)
{
    const Slice& slice = details.slice;
    const QString place = placeOfSlice(openCase, slice);

    QString rows;
    if (!details.launchers.empty())
        rows += factRow(DetailsPanel::tr("Launched by"), launcherHtml(details));
    if (details.forwardCall)
        rows += factRow(DetailsPanel::tr("Forward call"), QString("<a href='slice:%1'>%2</a>")
                                                              .arg(QString::number(details.forwardCall->id.number()),
                                                                   escaped(toQString(details.forwardCall->name))));
    if (!details.sourceLine.empty())
        rows += factRow(DetailsPanel::tr("Python line"), escaped(toQString(details.sourceLine)));
    rows += factRow(DetailsPanel::tr("Start"), formatMoment(slice.time.begin, origin));
    rows += factRow(DetailsPanel::tr("Start (raw timestamp)"), QString("%1 ns").arg(slice.time.begin));
    rows += factRow(DetailsPanel::tr("Wall Duration"), durationHtml(slice.time.length()));
    rows += factRow(DetailsPanel::tr("Self Time"), durationHtml(details.selfTime));
    for (const Arg& arg : details.args)
        rows += factRow(toQString(arg.key), escaped(argText(arg)));
    constexpr qsizetype longestTitle = 120;
    const QString name = toQString(labelOf(details.name, slice.kind));
    if (name.size() > longestTitle)
        rows += factRow(DetailsPanel::tr("Name"), escaped(name.left(longestValue)));
    rows += factRow(DetailsPanel::tr("Slice id"), QString::number(slice.id.number()));

    return QString("<b>%1</b><br><span class='dim'>%2</span>%4<table cellspacing='0' style='margin-top:8px'>%3</table>")
        .arg(escaped(name.size() > longestTitle ? name.left(longestTitle) + "…" : name), escaped(place), rows, notes);
}

} // namespace

DetailsPanel::DetailsPanel(const Notebook& notebook, QWidget* parent)
    : QWidget(parent),

      m_notebook(notebook),
      m_stack(new QStackedWidget),
      m_fields(named(new RichText(10), tr("Details"))),
      m_tables(new QTabWidget),
      m_linked(new TableView(msg("Linked"))),
      m_inside(new TableView(msg("Inside"))),
      m_peers(new TableView(msg("Peers"))),
      m_peerFinder(new BackgroundJob(this))
{
    m_tables->addTab(m_inside, {});
    m_tables->addTab(m_linked, {});
    m_tables->addTab(m_peers, {});
    m_peers->setObjectName("peers");
    m_linked->setObjectName("linkedSlices");
    m_inside->setObjectName("insideRange");
    m_stack->addWidget(emptyState(tr("No slice is selected"), tr("Click on one to see its figures and links.")));
    m_halves = splitPanes(Qt::Horizontal, m_fields, 11, m_tables, 9);
    m_stack->addWidget(m_halves);
    tightColumn(this, {m_stack});

    connect(m_fields, &RichText::anchorClicked, this, [this](const QUrl& link) {
        if (!followNoteLink(link, *this))
            emit navigate({.slice = SliceId::fromNumber(link.path().toLongLong())});
    });
    connect(m_peerFinder, &BackgroundJob::failed, this, &DetailsPanel::failed);
    connect(&notebook, &Notebook::changed, m_fields, &RichText::refresh);
    for (TableView* table : {m_linked, m_inside, m_peers}) {
        connect(table, &TableView::navigate, this, &DetailsPanel::navigate);
        connect(table, &TableView::failed, this, &DetailsPanel::failed);
    }
}

void DetailsPanel::setDetails(const OpenCasePointer& openCase, const std::shared_ptr<const SliceDetails>& details,
                              Nanos origin)
{
    m_peerFinder->cancel();
    m_peersHtml.clear();
    m_stack->setCurrentIndex(details ? 1 : 0);
    if (!details)
        return;

    m_fields->setWriter([this, openCase, details, origin](const Theme& theme) {
        std::vector<Note> notes;
        std::ranges::copy_if(m_notebook.notes(), std::back_inserter(notes), [&](const Note& note) {
            return workspace::isAnchoredTo(note.anchor, openCase->source(), details->slice, details->name);
        });
        return sliceHtml(*openCase, *details, origin, m_peersHtml + notesHtml(notes, theme));
    });

    m_linked->setTable(details->linked, origin);
    const std::size_t linked = details->linked.rows.size();
    m_tables->setTabText(1, details->chain.isCut ? tr("Linked slices (first %1)").arg(linked)
                                                 : tr("Linked slices (%1)").arg(linked));

    m_inside->setTable(details->inside.value_or(Table()), origin, {"slice_id"});
    const std::size_t shown = m_inside->table().rows.size();
    m_tables->setTabText(0, shown < details->insideCount
                                ? tr("Inside the range (first %1 of %2)").arg(shown).arg(details->insideCount)
                                : tr("Inside the range (%1)").arg(shown));
    m_tables->setTabVisible(0, details->inside.has_value());
    m_tables->setTabVisible(2, false);
    m_tables->setCurrentIndex(details->inside ? 0 : 1);
    m_tables->setVisible(details->inside || linked > 0);
    if (details->slice.kind == SliceKind::Collective && openCase->source().captures().size() > 1)
        findPeers(openCase, details->slice.id);
}

void DetailsPanel::setOrientation(Qt::Orientation orientation)
{
    m_halves->setOrientation(orientation);
}

void DetailsPanel::findPeers(const OpenCasePointer& openCase, SliceId collective)
{
    m_peerFinder->start(
        [openCase, collective](Progress& progress) {
            return performance::peersOfCollective(*openCase, collective, progress);
        },
        [this, collective](std::optional<performance::CollectivePeers> peers) {
            if (peers)
                showPeers(std::move(*peers), collective);
        });
}

void DetailsPanel::showPeers(performance::CollectivePeers peers, SliceId own)
{
    QString words = escaped(toQString(peers.summary));
    if (peers.last != own)
        words += QString(" <a href='slice:%1'>%2</a>")
                     .arg(QString::number(peers.last.number()), escaped(tr("Go to that rank")));
    m_peersHtml = "<p style='margin:8px 0 0 0'>" + words + "</p>";
    m_fields->refresh();

    m_tables->setTabText(2, tr("Peers (%1)").arg(peers.table.rows.size()));
    m_peers->setTable(std::move(peers.table), 0);
    m_tables->setTabVisible(2, true);
    m_tables->setCurrentIndex(2);
    m_tables->show();
}

} // namespace faultline::widgets

#include "widgets/faults/detail_html.h"

#include "core/failures/fault_sections.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/rich_text.h"

#include <algorithm>

namespace faultline {
namespace {

constexpr std::size_t maxRowsShown = 40;
constexpr std::int64_t coresPerLine = 25;
constexpr std::int64_t maxCoresMapped = 200;

bool standsOut(const TableRow& row)
{
    return std::ranges::any_of(row.cells, [](const Cell& cell) {
        return cell == Cell("failed") || cell == Cell(msg("changed")) || cell == Cell(">");
    });
}

QString cellHtml(const Cell& cell, ColumnType type)
{
    const QString text = html(readable(cell, type));
    const bool isNumber = std::holds_alternative<std::int64_t>(cell) || std::holds_alternative<double>(cell);
    return QString("<td style='padding:2px 9px; white-space:%1' align='%2'>%3</td>")
        .arg(text.size() > 60 ? "pre-wrap" : "pre", isNumber ? "right" : "left", text);
}

/// One box for each core up to the highest that reported: red with an error bit or a trap, amber if it only waited.
QString coreLineHtml(const Fault& fault, CoreType type, const Theme& theme)
{
    const bool hasBits = std::ranges::any_of(fault.cores, [](const CoreReport& core) { return !core.bits.empty(); });
    std::map<std::int64_t, QColor> colours;
    for (const CoreReport& core : fault.cores) {
        if (core.type == type && core.id < maxCoresMapped)
            colours[core.id] = core.bits.empty() && hasBits ? theme.warning : theme.fault;
    }
    if (colours.empty())
        return {};

    QString boxes = "<tr>";
    for (std::int64_t id = 0; id <= std::max<std::int64_t>(colours.rbegin()->first, 7); ++id) {
        const bool hasReported = colours.contains(id);
        boxes += QString("%1<td width='26' align='center' bgcolor='%2' style='color:%3; padding:3px 0'>%4</td>")
                     .arg(id > 0 && id % coresPerLine == 0 ? "</tr><tr>" : "",
                          (hasReported ? colours[id] : theme.panel).name(),
                          (hasReported ? theme.background : theme.dimText).name(),
                          hasReported ? QString("<b>%1</b>").arg(id) : QString::number(id));
    }
    const Message title =
        type == CoreType::Unknown ? msg("Core") : (type == CoreType::Aic ? msg("Cube (AIC)") : msg("Vector (AIV)"));
    return factRow(toQString(title), "<table cellspacing='2'>" + boxes + "</tr></table>");
}

/// Cores that all say the same need no table beside their map.
bool doCoresDiffer(const Fault& fault)
{
    return std::ranges::any_of(fault.cores, [&](const CoreReport& core) {
        return core.bits != fault.cores.front().bits || core.pcCurrent != fault.cores.front().pcCurrent;
    });
}

QString sliceLink(SliceId id, const std::string& name)
{
    return QString("<a href='slice:%1'>%2</a>").arg(QString::number(id.number()), escaped(toQString(name)));
}

QString namedLinks(const std::vector<SliceDetails::Named>& slices, const QString& separator)
{
    QStringList links;
    for (const SliceDetails::Named& slice : slices)
        links << sliceLink(slice.id, slice.name);
    return links.join(separator);
}

QString launchLine(const Case& source, const LaunchContext& launch)
{
    return sliceLink(launch.kernel.id, launch.kernelName) + " <span class='dim'>" +
           html(placeOfLaunch(source, launch)) + "</span>";
}

QString contextRows(const LaunchContext& launch)
{
    QString rows;
    if (!launch.operators.empty())
        rows += factRow(toQString(msg("Operator")),
                        namedLinks(launch.operators, " <span class='dim'>" + html(msg("in")) + "</span> "));
    if (!launch.ranges.empty())
        rows += factRow(toQString(msg("MSTX range")), namedLinks(launch.ranges, ", "));

    QStringList frames;
    for (const std::string& frame : launch.stack)
        frames << toQString(frame);
    if (!frames.isEmpty())
        rows += factRow(toQString(msg("Python stack")),
                        "<span class='code'>" + escaped(frames.mid(0, 12).join('\n')) + "</span>");
    return rows;
}

} // namespace

QString html(const Message& message)
{
    return escaped(toQString(message));
}

QString section(const Message& title, const QString& body)
{
    return body.isEmpty() ? body : QString("<h3>%1</h3>%2").arg(html(title), body);
}

QString cardHtml(const Message& title, const Message& text, const QColor& colour, const Theme& theme)
{
    return QString("<table width='100%' cellspacing='0' cellpadding='14'><tr><td width='4' style='padding:0' "
                   "bgcolor='%1'></td><td bgcolor='%2' style='padding:14px'>"
                   "<span style='font-size:x-large; font-weight:600'>%3</span>%4</td></tr></table>")
        .arg(colour.name(), theme.tinted(colour, 0.09F).name(), html(title),
             text.empty() ? QString() : "<p style='margin-top:6px'>" + html(text) + "</p>");
}

QString factsHtml(const std::vector<Fact>& facts)
{
    QString rows;
    for (const Fact& fact : facts)
        rows += factRow(toQString(fact.label), html(fact.value.wordsIn(Medium::Window)));
    return "<table cellspacing='0' style='margin-top:14px'>" + rows + "</table>";
}

QString listHtml(const std::vector<Message>& items)
{
    QString rows;
    for (const Message& item : items)
        rows += QString("<tr><td class='dim' style='padding-right:8px'>•</td><td width='100%'>%1</td></tr>")
                    .arg(html(item));
    return rows.isEmpty() ? rows : "<table cellspacing='0'>" + rows + "</table>";
}

QString tableHtml(const Table& table, const Theme& theme)
{
    if (table.rows.empty())
        return {};

    const Table shown = table.withColumns([](const Column& column) { return column.key != "id"; });
    QString rows = QString("<tr bgcolor='%1'>").arg(theme.panel.name());
    for (const Column& column : shown.columns)
        rows += QString("<td class='dim' style='padding:2px 9px; white-space:pre'>%1</td>").arg(html(column.title));

    std::size_t count = 0;
    for (std::size_t row = 0; row < shown.rows.size(); ++row) {
        const bool isMarked = standsOut(shown.rows[row]);
        if (row >= maxRowsShown && (!isMarked || count >= 2 * maxRowsShown))
            continue;
        ++count;
        rows += isMarked ? QString("</tr><tr bgcolor='%1'>").arg(theme.tinted(theme.fault, 0.12F).name()) : "</tr><tr>";
        for (std::size_t column = 0; column < shown.columns.size(); ++column)
            rows += cellHtml(shown.rows[row].cells[column], shown.columns[column].type);
    }

    const QString more = count < shown.rows.size()
                             ? "<p class='dim'>" +
                                   html(msg("%1 more rows are in diagnose --json.").with(shown.rows.size() - count)) +
                                   "</p>"
                             : QString();
    return "<table cellspacing='0' style='margin-top:4px'>" + rows + "</tr></table>" + more;
}

QString detailsHtml(const Failure& diagnosed, const Theme& theme)
{
    QString map;
    for (const CoreType type : {CoreType::Aic, CoreType::Aiv, CoreType::Unknown})
        map += coreLineHtml(diagnosed.aiCore->fault, type, theme);

    QString details;
    for (const Section& part : sectionsOf(diagnosed)) {
        if (part.key != "core_reports" || map.isEmpty())
            details += section(part.title, tableHtml(part.table, theme));
        else
            details += section(part.title,
                               "<table cellspacing='0'>" + map + "</table>" +
                                   (doCoresDiffer(diagnosed.aiCore->fault) ? tableHtml(part.table, theme) : QString()));
    }
    return details;
}

QString profileHtml(const Case& source, const Failure& diagnosed, const FaultLink& link)
{
    if (source.captures().empty())
        return {};
    if (link.launch)
        return "<table cellspacing='0'>" + factRow(toQString(msg("Failing launch")), launchLine(source, *link.launch)) +
               contextRows(*link.launch) + "</table>";

    QStringList candidates;
    for (const LaunchContext& candidate : link.candidates)
        candidates << launchLine(source, candidate);

    QString rows = factRow(toQString(msg("Failing launch")), html(msg("not in the profile")));
    if (link.time)
        rows += factRow(
            toQString(msg("Time of the fault")),
            QString("<a href='time:%1'>%2</a>")
                .arg(QString::number(*link.time), formatMoment(*link.time, source.time().value_or(TimeRange()).begin)));
    if (!candidates.isEmpty()) {
        const Message caveat =
            msg("Earlier launches of %1. The failing one may have come from the same code as the latest:")
                .with(diagnosed.aiCore->op.value_or(""));
        rows += factRow(toQString(msg("Candidates")), html(caveat) + "<br>" + candidates.join("<br>")) +
                contextRows(link.candidates.front());
    }
    return "<table cellspacing='0'>" + rows + "</table>";
}

} // namespace faultline

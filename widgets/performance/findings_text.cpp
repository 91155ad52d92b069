#include "widgets/performance/findings_text.h"

#include "core/performance/findings/finding_document.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/notes/exhibits.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/note_html.h"
#include "widgets/parts/qt_text.h"

namespace faultline {

FindingsText::FindingsText(OpenCasePointer openCase, const Notebook& notebook, QWidget* parent)
    : RichText(16, parent), m_openCase(std::move(openCase)), m_notebook(notebook)
{
    setAccessibleName(tr("Findings"));
    connect(&notebook, &Notebook::changed, this, &RichText::refresh);
    connect(this, &QTextBrowser::anchorClicked, this, &FindingsText::follow);
}

QString FindingsText::pageLink(const QString& page, const QString& text)
{
    return QString("<a href='page:%1'>%2</a>").arg(page, escaped(text));
}

QString FindingsText::faultLink(std::size_t failure, const QString& text)
{
    return QString("<a href='fault:%1'>%2</a>").arg(failure).arg(escaped(text));
}

QString FindingsText::findingHtml(std::size_t index, bool isInFull, const Theme& theme) const
{
    const Finding& finding = m_findings->found.at(index);
    const QColor mark = finding.priority == Priority::High     ? QColor(theme.exposedCommunication)
                        : finding.priority == Priority::Medium ? QColor(theme.communication)
                                                               : theme.rule;
    const bool isOfSteps =
        finding.id == "host_bound" || (finding.id.starts_with("uneven_") && finding.id != "uneven_bandwidth");
    const QString evidence = finding.slice || finding.time
                                 ? QString("<a href='finding:%1'>%2</a>").arg(index).arg(tr("Show in Timeline"))
                             : isOfSteps ? pageLink("steps", tr("Show the steps"))
                                         : pageLink("communication", tr("Show the communication"));

    QString rows = factRow(tr("Cost"), escaped(toQString(finding.describeCost(m_openCase->source()))));
    rows += factRow(tr("Measured"), escaped(toQString(finding.measured)));
    if (isInFull)
        rows += factRow(tr("Threshold"), escaped(toQString(finding.threshold)));
    rows += factRow(tr("Advice"), escaped(toQString(finding.advice)));

    QString links = evidence;
    if (isInFull)
        links += QString(" &nbsp;<a href='write:%1'>%2</a> &nbsp;<a href='copy:%1'>%3</a>")
                     .arg(QString::number(index), tr("Write a Note"), tr("Copy as Markdown"));

    return QString("<table cellspacing='0' width='100%' style='margin-top:10px'><tr><td width='4' "
                   "bgcolor='%1'></td><td style='padding-left:10px'><a name='finding%6'></a>"
                   "<b>%2</b> &nbsp;<span class='dim'>%3</span> &nbsp;<nobr>%4</nobr><table cellspacing='0' "
                   "style='margin-top:4px'>%5</table>%7</td></tr></table>")
        .arg(mark.name(), escaped(toQString(finding.title)), toQString(nameOf(finding.priority)), links, rows,
             QString::number(index), notesHtml(notesOnFinding(m_notebook.notes(), *m_findings, index), theme));
}

void FindingsText::follow(const QUrl& link)
{
    if (followNoteLink(link, *this))
        return;
    if (link.scheme() == "page")
        return emit showPage(link.path());

    const std::size_t index = link.path().toULongLong();
    if (link.scheme() == "fault")
        return emit showFault(index);

    const Finding& finding = m_findings->found.at(index);
    if (link.scheme() == "write")
        askForNote(anchorOfFinding(m_openCase->source(), finding), *this);
    else if (link.scheme() == "copy")
        copyFinding(index);
    else if (finding.slice)
        emit showInTimeline(*finding.slice);
    else
        emit showTime(*finding.time);
}

void FindingsText::copyFinding(std::size_t index) const
{
    Document report;
    addFinding(report, m_openCase->source(), *m_findings, index, m_notebook.notes());
    copyAsMarkdown(report);
}

} // namespace faultline

#include "widgets/performance/findings_page.h"

#include "core/performance/findings/findings.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/performance/findings_text.h"

#include <QSplitter>

namespace faultline {

namespace {

QString checksHtml(const Findings& findings)
{
    QString html;
    for (const auto& [needs, checks] : findings.lackingChecks()) {
        QStringList subjects;
        for (const CheckOutcome* check : checks)
            subjects << toQString(check->subject);
        html += QString("<p style='margin:0 0 8px 0'>%1<br><span class='dim'>%2</span></p>")
                    .arg(escaped(subjects.join('\n')), escaped(FindingsPage::tr("Needs %1.").arg(toQString(needs))));
    }
    if (!html.isEmpty())
        html.prepend("<h3>" + FindingsPage::tr("Not checked") + "</h3>");

    QStringList passed;
    for (const CheckOutcome& check : findings.checks) {
        if (check.status == CheckOutcome::Passed)
            passed << toQString(check.subject);
    }
    return passed.isEmpty()
               ? html
               : html + "<h3>" + FindingsPage::tr("Checked, and in order") + "</h3>" + escaped(passed.join('\n'));
}

} // namespace

FindingsPage::FindingsPage(const OpenCasePointer& openCase, const Notebook& notebook, QWidget* parent)
    : QWidget(parent), m_text(new FindingsText(openCase, notebook))
{
    auto* job = new BackgroundJob(this);
    FindingsText* text = m_text;
    auto* checks = named(new RichText(16), tr("Checks"));
    tightColumn(this, {new ProgressStrip(job), splitPanes(Qt::Horizontal, text, 7, checks, 3)});
    setFocusProxy(text);

    connect(text, &FindingsText::showInTimeline, this, &FindingsPage::showInTimeline);
    connect(text, &FindingsText::showTime, this, &FindingsPage::showTime);
    connect(text, &FindingsText::showPage, this, &FindingsPage::showPage);
    connect(job, &BackgroundJob::failed, this, &FindingsPage::failed);
    connect(job, &BackgroundJob::cancelled, text,
            [text] { text->setPlainText(tr("Cancelled. Open the case again to run the checks.")); });

    job->start([openCase](Progress& progress) { return &findingsOf(*openCase, progress); },
               [this, text, checks](const Findings* findings) {
                   text->setFindings(*findings);
                   text->setWriter([text, findings](const Theme& theme) {
                       QString html = "<h3>" + escaped(toQString(findings->headline())) + "</h3>";
                       if (findings->found.size() > 1)
                           html += "<span class='dim'>" + tr("Costs may overlap, so they do not add up.") + "</span>";
                       for (std::size_t index = 0; index < findings->found.size(); ++index)
                           html += text->findingHtml(index, true, theme);
                       return html;
                   });
                   checks->setWriter([findings](const Theme&) { return checksHtml(*findings); });
                   showFinding(m_wanted);
               });
}

void FindingsPage::showFinding(const NoteAnchor& anchor)
{
    m_wanted = anchor;
    if (const auto index = m_text->findings() ? findFinding(*m_text->findings(), anchor) : std::nullopt)
        m_text->scrollToAnchor(QString("finding%1").arg(*index));
}

} // namespace faultline

#include "widgets/sources/sources_page.h"

#include "core/case/file/vendor_results.h"
#include "core/case/query/case_summary.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/rich_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QSplitter>

#include <utility>

namespace faultline::widgets {
namespace {

QString severityHtml(Severity severity, const Theme& theme)
{
    if (severity == Severity::Note)
        return SourcesPage::tr("Notice");
    const bool isError = severity == Severity::Error;
    return QString("<b style='color:%1'>%2</b>")
        .arg((isError ? theme.fault : theme.warning).name(),
             isError ? SourcesPage::tr("Error") : SourcesPage::tr("Warning"));
}

/// A note that many files share is given once.
QString reportHtml(const Case& source, const Theme& theme)
{
    constexpr qsizetype filesNamed = 3;
    std::map<std::pair<int, QString>, QStringList> filesByNote;
    for (const ImportNote& note : source.importReport())
        filesByNote[{-static_cast<int>(note.severity), toQString(note.text)}] << toQString(note.file);

    QString rows;
    for (const auto& [note, files] : filesByNote) {
        QStringList named = files.mid(0, filesNamed);
        if (files.size() > filesNamed)
            named << SourcesPage::tr("… and %1 more").arg(files.size() - filesNamed);
        rows += QString("<tr><td class='label'>%1</td><td width='100%' style='padding-bottom:9px'>%2<br><span "
                        "class='dim'>%3</span></td></tr>")
                    .arg(severityHtml(static_cast<Severity>(-note.first), theme), escaped(note.second),
                         escaped(named.join('\n')));
    }
    return rows.isEmpty() ? SourcesPage::tr("Everything was read.") : "<table cellspacing='0'>" + rows + "</table>";
}

QString sourcesHtml(const Case& source, const Theme& theme)
{
    QString rows = factRow(SourcesPage::tr("case"), escaped(toQString(source.path().string())));
    for (const StoredSource& stored : source.sources()) {
        if (stored.kind != sourceKind::skipped)
            rows += factRow(toQString(translatable(stored.kind)), escaped(toQString(stored.path)));
    }
    return QString("<h3>%1</h3>%2<h3>%3</h3><table cellspacing='0'>%4</table>")
        .arg(SourcesPage::tr("Import report"), reportHtml(source, theme), SourcesPage::tr("Files"), rows);
}

ChoiceBox::Options tablesOfSources(const Case& source)
{
    ChoiceBox::Options options;
    if (!source.captures().empty())
        options.push_back({.id = "captures", .title = msg("Captures")});
    for (const ResultKind kind : resultKindsIn(source))
        options.push_back(
            {.id = schemaOf(kind).name, .title = msg("The profiler's results: %1").with(schemaOf(kind).title)});

    const bool hasLogs =
        std::ranges::any_of(source.sources(), [](const StoredSource& stored) { return stored.holdsLogs(); });
    if (hasLogs)
        options.push_back({.id = "files", .title = msg("Logs and evidence in the case")});
    return options;
}

Table tableOfSources(const Case& source, const std::string& id)
{
    if (id == "files")
        return storedFileTable(source);
    for (const ResultKind kind : resultKindsIn(source)) {
        if (schemaOf(kind).name == id)
            return readResults(source, kind);
    }
    return captureTable(source);
}

} // namespace

SourcesPage::SourcesPage(const PageContext& /*context*/)
    : m_reader(new BackgroundJob(this)),
      m_tableBox(new ChoiceBox("table", msg("Table"))),
      m_toolRow(toolRow({m_tableBox})),
      m_table(new TableView(msg("Table"))),
      m_report(named(new RichText(16), tr("Import report"))),
      m_panes(splitCards(Qt::Vertical, inCard(m_table), 1, inCard(m_report), 1))
{
    tightColumn(this, {m_toolRow, onCanvas(m_panes)});
    forwardFrom(m_table);
    connect(m_tableBox, &ChoiceBox::changed, this, &SourcesPage::refreshWhenShown);
    connect(m_reader, &BackgroundJob::failed, this, &Page::failed);
}

void SourcesPage::takeSnapshot(const CaseSnapshot& earlier)
{
    if (snapshot().source == earlier.source)
        return;

    if (earlier.source) {
        m_report->refresh();
        m_keepsPlace = true;
    } else {
        m_report->setWriter([this](const Theme& theme) { return sourcesHtml(*snapshot().source, theme); });
    }

    m_tableBox->setOptions(tablesOfSources(*snapshot().source));
    m_toolRow->setVisible(m_tableBox->count() > 0);
    m_panes->widget(0)->setVisible(m_tableBox->count() > 0);
    refreshWhenShown();
}

void SourcesPage::refresh()
{
    m_reader->start(
        [source = snapshot().source, id = m_tableBox->value()](Progress&) { return tableOfSources(*source, id); },
        [this](Table table) {
            if (std::exchange(m_keepsPlace, false))
                m_table->keepPlace();
            m_table->setTable(std::move(table), snapshot().source->time().value_or(TimeRange()).begin);
        });
}

} // namespace faultline::widgets

#include "widgets/sources/sources_page.h"

#include "core/case/file/vendor_results.h"
#include "core/case/query/case_summary.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/rich_text.h"
#include "widgets/parts/table_view.h"

#include <QComboBox>
#include <QSplitter>

namespace faultline {
namespace {

constexpr int storedFilesChoice = -1;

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
        if (stored.kind != SourceKind::Skipped)
            rows += factRow(toQString(translatable(kindName(stored.kind))), escaped(toQString(stored.path)));
    }
    return QString("<h3>%1</h3>%2<h3>%3</h3><table cellspacing='0'>%4</table>")
        .arg(SourcesPage::tr("Import report"), reportHtml(source, theme), SourcesPage::tr("Files"), rows);
}

} // namespace

SourcesPage::SourcesPage(const CasePointer& source, QWidget* parent) : QWidget(parent)
{
    auto* report = named(new RichText(16), tr("Import report"));
    report->setWriter([source](const Theme& theme) { return sourcesHtml(*source, theme); });
    const std::vector<ResultKind> kinds = resultKindsIn(*source);
    const bool hasLogs = std::ranges::any_of(source->sources(), [](const StoredSource& stored) {
        return stored.kind == SourceKind::Logs || stored.kind == SourceKind::Text;
    });
    if (source->captures().empty() && kinds.empty() && !hasLogs) {
        tightColumn(this, {report});
        return;
    }

    auto* choice = named(new QComboBox, tr("Table"));
    if (!source->captures().empty())
        choice->addItem(tr("Captures"));
    for (const ResultKind kind : kinds)
        choice->addItem(tr("The profiler's results: %1").arg(toQString(schemaOf(kind).title)), static_cast<int>(kind));
    if (hasLogs)
        choice->addItem(tr("Logs and evidence in the case"), storedFilesChoice);

    auto* table = named(new TableView, tr("Table"));
    auto* reader = new BackgroundJob(this);
    const auto showChosen = [=] {
        reader->start(
            [source, kind = choice->currentData()](Progress&) {
                if (kind == storedFilesChoice)
                    return storedFileTable(*source);
                return kind.isValid() ? readResults(*source, static_cast<ResultKind>(kind.toInt()))
                                      : captureTable(*source);
            },
            [=](Table rows) { table->setTable(std::move(rows), source->time().value_or(TimeRange()).begin); });
    };
    connect(choice, &QComboBox::currentIndexChanged, this, showChosen);
    connect(table, &TableView::failed, this, &SourcesPage::failed);
    connect(reader, &BackgroundJob::failed, this, &SourcesPage::failed);
    showChosen();

    tightColumn(this,
                {toolRow({choice}), splitPanes(Qt::Vertical, table, 1, report, source->captures().empty() ? 1 : 2)});
}

} // namespace faultline

#include "widgets/hosts/rank_table_pane.h"

#include "core/base/files/text_file.h"
#include "core/base/platform/whole_file.h"
#include "core/hosts/devices/device_list.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/code_font.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/rich_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/output_guard.h"
#include "widgets/parts/progress_strip.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSplitter>
#include <QToolButton>

namespace faultline::widgets {

namespace {

QStringList itemsOf(const QLineEdit& field)
{
    static const QRegularExpression separator("[,，;\\s]+");
    return field.text().split(separator, Qt::SkipEmptyParts);
}

QString mistakesHtml(const hosts::RankTableVerdict& verdict, const Theme& theme)
{
    constexpr std::size_t maxListed = 200;
    Table mistakes = verdict.mistakes;
    mistakes.keepFirst(maxListed);

    QString html = "<h3>" + escaped(toQString(verdict.headline)) + "</h3>";
    for (const TableRow& row : mistakes.rows) {
        const bool isError = row.cells[0] == Cell("error");
        html +=
            QString("<p><b style='color:%1'>%2</b> <span class='code'>%3</span> %4</p>")
                .arg((isError ? theme.fault : theme.warning).name(),
                     isError ? RankTablePane::tr("Error") : RankTablePane::tr("Warning"),
                     escaped(toQString(exactText(row.cells[1]))), escaped(toQString(std::get<Message>(row.cells[2]))));
    }
    return html + escaped(toQString(joined(mistakes.notes, " ")));
}

} // namespace

RankTablePane::RankTablePane(QWidget* parent)
    : QWidget(parent),
      m_job(new BackgroundJob(this)),
      m_writer(new BackgroundJob(this)),
      m_checker(new BackgroundJob(this)),
      m_table(named(new QPlainTextEdit, tr("Rank Table"))),
      m_mistakes(named(new RichText(16), tr("Result")))
{
    m_table->setObjectName("rankTable");
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setFont(codeFont());
    m_table->setTabChangesFocus(true);
    m_table->setPlaceholderText(tr("Make a table from the hosts' /etc/hccn.conf, or open or paste one to check it."));
    tightColumn(this, {makeFields(), makeButtons(), new ProgressStrip(m_job),
                       onCanvas(splitCards(Qt::Horizontal, inCard(m_table), 1, inCard(m_mistakes), 1))});

    const auto showCause = [this](const QString& cause) {
        m_mistakes->setWriter([cause](const Theme& theme) {
            return QString("<p style='color:%1'>%2</p>").arg(theme.fault.name(), escaped(cause));
        });
    };
    connect(m_job, &BackgroundJob::failed, this, showCause);
    connect(m_writer, &BackgroundJob::failed, this, showCause);
    connect(m_checker, &BackgroundJob::failed, this, showCause);
    connect(m_table, &QPlainTextEdit::textChanged, this, &RankTablePane::check);
}

QWidget* RankTablePane::makeFields()
{
    const auto field = [this](const QString& name, const QString& hint) {
        auto* made = new QLineEdit;
        made->setObjectName(name);
        made->setPlaceholderText(hint);
        made->setMinimumWidth(290);
        connect(made, &QLineEdit::returnPressed, this, &RankTablePane::make);
        return made;
    };
    m_hosts = field("hosts", {});
    m_ids = field("serverIds", tr("The hosts' own names"));
    m_devices = field("devices", tr("All with an address; or such as 4-7"));

    auto* button = new QPushButton(tr("Make"));
    connect(button, &QPushButton::clicked, this, &RankTablePane::make);
    return toolRow({plainLabel(tr("Hosts")), m_hosts, plainLabel(tr("Server ids")), m_ids, plainLabel(tr("Devices")),
                    m_devices, button});
}

QWidget* RankTablePane::makeButtons()
{
    const QString filter = tr("Rank tables (*.json)");
    const auto open = [=, this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a rank table"), {}, filter);
            !path.isEmpty())
            openFile(path);
    };
    const auto save = [=, this] {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Save the rank table"), m_fileName, filter);
            !path.isEmpty())
            saveTo(path);
    };

    m_isFirst910 = new QCheckBox(tr("The chips are of the first 910"));
    connect(m_isFirst910, &QCheckBox::toggled, this, &RankTablePane::check);
    return toolRow({flatButton(tr("Open…"), tr("Check a table"), open),
                    flatButton(tr("Save…"), tr("Write the table to a file"), save)},
                   {m_isFirst910});
}

void RankTablePane::setHost(const hosts::Host& host)
{
    m_host = host;
    m_hosts->setPlaceholderText(tr("%1; or several, with commas").arg(toQString(host.title())));
}

void RankTablePane::make()
{
    std::vector<hosts::Host> hosts;
    for (const QString& name : itemsOf(*m_hosts))
        hosts.push_back({name.toStdString()});
    if (hosts.empty())
        hosts = {m_host};

    m_job->start(
        [hosts, ids = itemsOf(*m_ids), devices = m_devices->text().toStdString()](Progress& progress) {
            if (!ids.isEmpty() && ids.size() != std::ssize(hosts))
                throw Error(msg("Give one server id for each host, or none."));

            std::vector<hosts::RankServer> servers;
            for (const hosts::Host& host : hosts) {
                progress.setActivity(msg("Reading hccn.conf on %1").with(host.title()));
                servers.push_back({hosts::Hccn::of(host, progress), ids.value(std::ssize(servers)).toStdString(),
                                   hosts::parseDeviceList(devices)});
            }
            return hosts::makeRankTable(servers);
        },
        [this](const hosts::RankTable& made) {
            m_fileName = toQString(made.fileName);
            m_table->setPlainText(toQString(made.json));
            if (!made.warnings.empty())
                emit warned(toQString(joined(made.warnings, "\n")));
        });
}

void RankTablePane::openFile(const QString& path)
{
    m_job->start([path](Progress&) { return toQString(readTextFile(path.toStdString())); },
                 [this, path](const QString& text) {
                     m_fileName = path;
                     m_table->setPlainText(text);
                 });
}

void RankTablePane::saveTo(const QString& path)
{
    m_writer->enqueue(
        [path, text = m_table->toPlainText(), guard = outputGuardOf(*this)](Progress&) {
            guard(path.toStdString());
            writeWholeFile(path.toStdString(), text.toStdString());
            return true;
        },
        [this, path](bool) { m_fileName = path; });
}

void RankTablePane::check()
{
    const std::string text = m_table->toPlainText().toStdString();
    if (text.empty()) {
        m_checker->cancel();
        return m_mistakes->setWriter([](const Theme&) { return QString(); });
    }

    m_checker->start([text, context = hosts::RankTableContext{m_isFirst910->isChecked()}](
                         Progress&) { return hosts::checkRankTable(text, msg("The table").english(), context); },
                     [this](const hosts::RankTableVerdict& verdict) {
                         m_mistakes->setWriter([verdict](const Theme& theme) { return mistakesHtml(verdict, theme); });
                     });
}

} // namespace faultline::widgets

#include "widgets/hosts/devices_pane.h"

#include "core/hosts/devices/chip_tables.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QDateTime>
#include <QHBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QShowEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTime>
#include <QTimer>

namespace faultline::widgets {

namespace {

constexpr int readingPauseMs = 2000;
constexpr double secondsKept = 600;

std::optional<double> gibibytesOf(const hosts::Chip& chip)
{
    const std::optional<std::int64_t> used = chip.hbmTotal ? chip.hbmUsed : chip.ddrUsed;
    return used ? std::optional(static_cast<double>(*used) / 1024) : std::nullopt;
}

void replaceRows(TableView& view, Table table)
{
    const QPoint scroll(view.horizontalScrollBar()->value(), view.verticalScrollBar()->value());
    view.setTable(std::move(table), 0, {"codes", "pids"});
    view.horizontalScrollBar()->setValue(scroll.x());
    view.verticalScrollBar()->setValue(scroll.y());
}

} // namespace

DevicesPane::DevicesPane(QWidget* parent)
    : QWidget(parent),
      m_job(new BackgroundJob(this)),
      m_pause(new QTimer(this)),
      m_status(plainLabel({})),
      m_chips(new TableView(msg("Chips"))),
      m_processes(new TableView(msg("Processes"))),
      m_codes(new TableView(msg("Health events"))),
      m_tables(new QTabWidget),
      m_stack(new QStackedWidget)
{
    m_status->setWordWrap(true);

    m_chips->setObjectName("chips");
    m_processes->setObjectName("processes");
    m_codes->setObjectName("codes");
    for (TableView* table : {m_chips, m_processes, m_codes}) {
        m_tables->addTab(table, tr("Chips"));
        connect(table, &TableView::failed, this, &DevicesPane::failed);
    }

    auto* content = new QWidget;
    tightColumn(content, {m_status, splitCards(Qt::Vertical, inCard(m_tables), 1, inCard(makeCharts()), 1)})
        ->setSpacing(spacing::small);
    m_stack->addWidget(onCanvas(content));
    tightColumn(this, {m_stack});

    m_pause->setSingleShot(true);
    m_pause->setInterval(readingPauseMs);
    connect(m_pause, &QTimer::timeout, this, &DevicesPane::read);
    connect(m_job, &BackgroundJob::failed, this, &DevicesPane::showFailure);
    connect(m_chips, &TableView::rowChosen, this, [this](std::size_t row) {
        const Table& table = m_chips->table();
        m_chosen = hosts::Chip{.card = *table.integerAt(row, "card"), .chip = table.integerAt(row, "chip")}.label();
        refreshCharts();
    });
}

QWidget* DevicesPane::makeCharts()
{
    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](const QString& title, const QString& unit, ReadingChart::Figure figure) {
        auto* chart = new ReadingChart(m_history, std::move(figure), unit);
        connect(chart, &ChartWidget::failed, this, &DevicesPane::failed);
        row->addWidget(titled(headingLabel(QString("%1 (%2)").arg(title, unit)), chart), 1);
    };
    add(tr("AI Core"), "%", [](const hosts::Chip& chip) { return chip.aiCorePercent; });
    add(tr("Memory"), "GiB", gibibytesOf);
    add(tr("Power"), "W", [](const hosts::Chip& chip) { return chip.watts; });
    add(tr("Temperature"), "°C", [](const hosts::Chip& chip) { return chip.celsius; });
    return charts;
}

void DevicesPane::watch(hosts::DeviceReader reader)
{
    m_reader = std::move(reader);
    m_history.clear();
    m_chosen.clear();
    m_job->cancel();
    showNotice(tr("Asking %1…").arg(toQString(m_reader.host.title())), {});
    read();
}

void DevicesPane::showEvent(QShowEvent* /*event*/)
{
    read();
}

void DevicesPane::read()
{
    m_pause->stop();
    if (isVisible() && !m_job->isBusy())
        m_job->start([reader = m_reader](Progress& progress) { return reader.read(progress); },
                     [this](const hosts::DeviceReading& reading) { showReading(reading); });
}

void DevicesPane::showReading(const hosts::DeviceReading& reading)
{
    emit answered();
    if (reading.source == hosts::DeviceReading::Source::None)
        return showNotice(tr("No NPUs here"), toQString(hosts::noDriverAdvice(m_reader.host)));

    m_reader.host = m_reader.host.quietly();
    m_history.push_back({static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000, reading.chips});
    while (m_history.front().seconds < m_history.back().seconds - secondsKept)
        m_history.pop_front();

    const Table codes = hosts::healthCodeTable(reading);
    const bool isWell = std::ranges::all_of(reading.chips, [](const hosts::Chip& chip) { return chip.health == "OK"; });
    std::vector<Message> sentences = reading.warnings;
    sentences.insert(sentences.begin(), hosts::describeReading(reading));
    if (!isWell)
        std::ranges::copy(codes.notes, std::back_inserter(sentences));
    showStatus(toQString(joined(sentences, " ")), !isWell);

    replaceRows(*m_chips, hosts::chipTable(reading));
    replaceRows(*m_processes, hosts::processTable(reading));
    replaceRows(*m_codes, codes);
    m_tables->setTabText(1, tr("Processes (%1)").arg(m_processes->table().rows.size()));
    m_tables->setTabText(2, tr("Health Codes (%1)").arg(codes.rows.size()));
    m_tables->setTabVisible(2, reading.source == hosts::DeviceReading::Source::Dcmi);

    if (const auto chosen = std::ranges::find(reading.chips, m_chosen, &hosts::Chip::label);
        chosen != reading.chips.end())
        m_chips->selectTableRow(static_cast<std::size_t>(chosen - reading.chips.begin()));
    refreshCharts();
    m_stack->setCurrentIndex(0);
    m_pause->start();
}

/// A host that has answered before is asked again. One that has not is left alone, since failed logins can lock one
/// out.
void DevicesPane::showFailure(const QString& cause)
{
    if (m_history.empty())
        return showNotice(tr("The chips cannot be read"), cause);

    const QTime last = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(m_history.back().seconds)).time();
    showStatus(tr("%1 The table shows the state at %2. Trying again…").arg(cause, last.toString()), true);
    m_history.push_back({m_history.back().seconds, {}});
    for (const hosts::Chip& chip : m_history[m_history.size() - 2].chips)
        m_history.back().chips.push_back({.card = chip.card, .chip = chip.chip}); // A gap in the curves.
    QTimer::singleShot(4 * readingPauseMs, this, &DevicesPane::read);
}

void DevicesPane::showNotice(const QString& title, const QString& advice)
{
    delete m_stack->widget(1);
    m_stack->setCurrentIndex(m_stack->addWidget(emptyState(title, advice)));
}

void DevicesPane::showStatus(const QString& text, bool isProblem)
{
    m_status->setText(text);
    markAsProblem(*m_status, isProblem);
}

void DevicesPane::refreshCharts()
{
    for (ReadingChart* chart : findChildren<ReadingChart*>())
        chart->refresh(m_chosen);
}

} // namespace faultline::widgets

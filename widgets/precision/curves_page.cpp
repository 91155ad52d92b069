#include "widgets/precision/curves_page.h"

#include "core/precision/curves/curve_plots.h"
#include "widgets/charts/curve_stack.h"
#include "widgets/compare/precision_page.h"
#include "widgets/kit/card_column.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"

#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace faultline::widgets {

CurvesPage::CurvesPage(const PageContext& context)
    : m_notebook(context.notebook),
      m_reader(new BackgroundJob(this)),
      m_plotter(new BackgroundJob(this)),
      m_runs(new ChoiceBox("run", msg("Name of the run"))),
      m_series(new ChoiceBox("series", msg("Series"))),
      m_smooth(new ChoiceFlag("smooth", msg("Smooth"))),
      m_headline(paragraphLabel({}, TextStyle::Verdict)),
      m_remark(paragraphLabel({}, TextStyle::Body, true)),
      m_cards(new CardColumn),
      m_charts(new CurveStack),
      m_content(new QStackedWidget)
{
    m_headline->setObjectName("numberVerdict");
    m_runs->setMaximumWidth(320);
    m_series->setMaximumWidth(320);
    QWidget* compare = plainButton(tr("Compare with a baseline"), [this] {
        const precision::TrainingRun* run = shownRun();
        emit navigate({.page = "compare", .choices = {{"subject", "curves"}, {"path1", run ? run->file : ""}}});
    });
    auto* words = new QWidget;
    tightColumn(words, {m_headline, m_remark, m_cards})->setSpacing(spacing::medium);
    m_cardPane = scrollingCanvas(words, tr("Findings"));
    m_chartCard = onCanvas(inCard(m_charts));

    auto* answer = new QWidget;
    tightColumn(answer, {toolRow({m_runs, m_series, m_smooth}, {compare}),
                         splitPanes(Qt::Horizontal, m_cardPane, 2, m_chartCard, 3)});
    auto* advice = new PrecisionPage;
    forwardFrom(advice);
    m_content->addWidget(answer);
    m_content->addWidget(advice);
    tightColumn(this, {new ProgressStrip(m_reader), m_content});

    connect(m_runs, &ChoiceBox::changed, this, &CurvesPage::listSeries);
    connect(m_series, &ChoiceBox::changed, this, &CurvesPage::drawCurves);
    connect(m_smooth, &QCheckBox::toggled, this, &CurvesPage::drawCurves);
    connect(&m_notebook, &Notebook::changed, this, &CurvesPage::drawCurves);
    connect(m_charts, &CurveStack::stepClicked, this, &CurvesPage::openLineOf);
    connect(m_cards, &CardColumn::linkClicked, this, &Page::navigate);
    connect(m_reader, &BackgroundJob::failed, this, &Page::failed);
}

void CurvesPage::refresh()
{
    m_reader->start(
        [openCase = snapshot().openCase](Progress& progress) {
            precision::numberVerdictOf(*openCase, progress);
            return openCase;
        },
        [this](OpenCasePointer judged) {
            m_judged = std::move(judged);
            showVerdict();
        });
}

void CurvesPage::showVerdict()
{
    constexpr std::size_t maxCards = 30;
    Progress done;
    const precision::NumberVerdict& verdict = precision::numberVerdictOf(*m_judged, done);
    const std::vector<precision::TrainingRun>& runs = precision::curvesOf(*m_judged, done).runs;
    m_content->setCurrentIndex(verdict.hasData ? 0 : 1);
    m_headline->setText(toQString(verdict.headline));
    std::vector<Message> remarks = verdict.notes;
    if (verdict.isAlarming() && !snapshot().diagnosis->failures.empty())
        remarks.push_back(msg("Later, the job failed. %1").with(snapshot().diagnosis->rootCause.conclusion));
    m_remark->setText(toQString(joined(remarks, " ")));
    m_remark->setVisible(!remarks.empty());

    m_cards->clear();
    for (const precision::NumberFinding& finding :
         std::span(verdict.findings).first(std::min(maxCards, verdict.findings.size())))
        m_cards->addCard(precision::cardOfNumberFinding(finding, runs.size() > 1));

    // The run with the first finding is the first to be shown.
    ChoiceBox::Options options;
    for (const precision::TrainingRun& run : runs)
        options.insert(verdict.isAlarming() && run.name == verdict.findings.front().run ? options.begin()
                                                                                        : options.end(),
                       {.id = run.name, .title = verbatim(run.name)});
    m_runs->setOptions(std::move(options));
    m_runs->parentWidget()->setVisible(!runs.empty());
    m_chartCard->setVisible(!runs.empty());
    listSeries();
}

const precision::TrainingRun* CurvesPage::shownRun() const
{
    if (!m_judged)
        return nullptr;
    Progress done;
    const std::vector<precision::TrainingRun>& runs = precision::curvesOf(*m_judged, done).runs;
    const auto shown = std::ranges::find(runs, m_runs->value(), &precision::TrainingRun::name);
    return shown == runs.end() ? nullptr : &*shown;
}

void CurvesPage::listSeries()
{
    ChoiceBox::Options options = {{.id = "", .title = msg("The main series")}};
    if (const precision::TrainingRun* run = shownRun()) {
        for (const auto& [name, series] : run->series)
            options.push_back({.id = name, .title = precision::titleOfSeries(name)});
    }
    m_series->setOptions(std::move(options));
    drawCurves();
}

/// A failure or a note on a line of the run's log stands at the step before that line.
std::vector<document::StepPlot::Mark> CurvesPage::marksOfCase(const precision::TrainingRun& run) const
{
    std::vector<document::StepPlot::Mark> marks;
    const auto add = [&](const std::string& file, std::int64_t line, const Message& label, document::Tone tone) {
        if (const std::optional<std::int64_t> step = file == run.file ? run.stepAtLine(line) : std::nullopt)
            marks.push_back({.step = static_cast<double>(*step), .label = label, .tone = tone});
    };
    for (const failures::Failure& failure : snapshot().diagnosis->failures) {
        if (!failure.verdict.evidence.empty())
            add(failure.verdict.evidence.front().file, failure.verdict.evidence.front().line, failure.verdict.summary,
                document::Tone::Fault);
    }
    for (const Note& note : m_notebook.notes()) {
        if (note.anchor.kind == NoteKind::LogLine)
            add(note.anchor.key, note.anchor.line, verbatim(note.text), document::Tone::Good);
    }
    return marks;
}

void CurvesPage::drawCurves()
{
    const precision::TrainingRun* run = shownRun();
    if (!run)
        return;
    m_plotter->start(
        [judged = m_judged, run, chosen = m_series->value(), isSmoothed = m_smooth->isChecked(),
         marks = marksOfCase(*run)](Progress& progress) {
            std::vector<std::string> names = precision::mainSeriesOf(*run);
            if (!chosen.empty())
                names = chosen == precision::seriesName::loss || names.empty() ? std::vector{chosen}
                                                                               : std::vector{chosen, names.front()};
            std::vector<document::StepPlot> plots;
            for (const std::string& name : names) {
                plots.push_back(precision::plotOfSeries(
                    *run, name, precision::numberVerdictOf(*judged, progress).findings, isSmoothed));
                std::ranges::copy(marks, std::back_inserter(plots.back().marks));
            }
            return plots;
        },
        [this](std::vector<document::StepPlot> plots) { m_charts->setPlots(std::move(plots)); });
}

void CurvesPage::openLineOf(std::int64_t step)
{
    const precision::TrainingRun* run = shownRun();
    if (!run)
        return;
    for (const auto& [name, series] : run->series) {
        if (const precision::CurvePoint* point = series.at(step); point && point->line > 0) {
            emit navigate({.page = "logs", .logFile = run->file, .logLine = point->line});
            return;
        }
    }
}

} // namespace faultline::widgets

#include "widgets/shell/answer_page.h"

#include "core/base/text.h"
#include "widgets/charts/figure_stack.h"
#include "widgets/kit/card_column.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/segments.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/parts/table_view.h"
#include "widgets/shell/shared_scope.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace faultline::widgets {

AnswerPage::AnswerPage(const PageContext& context, const document::Analysis& analysis)
    : m_analysis(analysis),
      m_scope(context.scope),
      m_lister(new BackgroundJob(this)),
      m_job(new BackgroundJob(this)),
      m_subjects(new ChoiceBox("id", analysis.title)),
      m_parts(new QStackedWidget),
      m_verdict(paragraphLabel({}, TextStyle::Verdict)),
      m_remark(paragraphLabel({}, TextStyle::Caption, true)),
      m_keyFigures(new CardColumn),
      m_cards(new CardColumn),
      m_summaryCharts(new FigureStack),
      m_viewCharts(new FigureStack),
      m_table(new TableView(msg("Table"))),
      m_tableNotes(paragraphLabel({}, TextStyle::Caption, true))
{
    m_parts->addWidget(makeSummary());
    m_parts->addWidget(makeDetails());
    m_content = new ContentPane(m_parts);
    tightColumn(this, {makeTools(), new ProgressStrip(m_lister), new ProgressStrip(m_job), m_content});
    setFocusProxy(m_views);

    forwardFrom(m_table);
    connect(m_cards, &CardColumn::linkClicked, this, &Page::navigate);
    for (const FigureStack* charts : {m_summaryCharts, m_viewCharts}) {
        connect(charts, &FigureStack::linkClicked, this, &AnswerPage::follow, Qt::QueuedConnection);
        connect(charts, &FigureStack::failed, this, &Page::failed);
    }
    for (const BackgroundJob* job : {m_lister, m_job}) {
        connect(job, &BackgroundJob::failed, this,
                [this](const QString& message) { m_content->showEmpty(tr("Could not compute"), message); });
        connect(job, &BackgroundJob::cancelled, this, [this] {
            markStale();
            m_content->showEmpty(tr("Cancelled"),
                                 tr("Change a choice above, or come back to this page, to start again."));
        });
    }
}

PageKind AnswerPage::kindOf(const document::Analysis& analysis)
{
    return {.id = analysis.id, .title = analysis.title, .make = [&analysis](const PageContext& context) {
                return new AnswerPage(context, analysis);
            }};
}

QWidget* AnswerPage::makeTools()
{
    ChoiceBox::Options options = {{.id = "summary", .title = msg("Summary")}};
    for (const document::View& view : m_analysis.views) {
        if (view.isOnPage)
            options.push_back({.id = view.id, .title = view.title});
    }
    m_views = new Segments("view", msg("Show"), std::move(options));
    m_subjects->setMaximumWidth(320);
    connect(m_views, &Segments::changed, this, &AnswerPage::compute);
    connect(m_subjects, &ChoiceBox::changed, this, &AnswerPage::compute);
    return toolRow({m_views}, {m_subjects});
}

QWidget* AnswerPage::makeSummary()
{
    m_verdict->setObjectName("answer");
    auto* words = new QWidget;
    tightColumn(words, {m_cards, m_remark})->setSpacing(spacing::medium);
    m_cardPane = scrollingCanvas(words, tr("Findings"));
    m_cardPane->widget()->layout()->setContentsMargins({});
    m_summaryChartCard = inCard(m_summaryCharts);

    auto* summary = new QWidget;
    QVBoxLayout* column = tightColumn(
        summary, {m_verdict, m_keyFigures, splitCards(Qt::Horizontal, m_cardPane, 5, m_summaryChartCard, 6)});
    column->setSpacing(spacing::medium);
    m_keyFigures->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return onCanvas(summary);
}

QWidget* AnswerPage::makeDetails()
{
    QList<QWidget*> tools;
    for (const document::Parameter& parameter : m_analysis.parameters) {
        if (parameter.key == m_subjects->key())
            continue;
        ChoiceField* field = m_fields.emplace_back(new ChoiceField(parameter.key, parameter.title));
        field->setPlaceholderText(toQString(parameter.title));
        field->setToolTip(toQString(parameter.title));
        field->setMaximumWidth(200);
        connect(field, &QLineEdit::editingFinished, this, &AnswerPage::compute);
        tools << field;
    }
    m_rowButton = plainButton(tr("Show the details"), [this] { followRow(); });
    connect(m_table, &TableView::opened, this, &AnswerPage::followRow);

    QWidget* row = toolRow(tools << m_rowButton, {m_table->makeFilterField()});
    row->setObjectName({});
    row->layout()->setContentsMargins(spacing::small, spacing::tight, spacing::small, spacing::tight);
    m_tableNotes->setContentsMargins(spacing::small, spacing::tight, spacing::small, 0);
    auto* tablePane = new QWidget;
    tightColumn(tablePane, {row, m_table})->addWidget(m_tableNotes);
    m_viewChartCard = inCard(m_viewCharts);
    return onCanvas(splitCards(Qt::Vertical, m_viewChartCard, 11, inCard(tablePane), 9));
}

void AnswerPage::refresh()
{
    m_lister->start([openCase = snapshot().openCase,
                     analysis = &m_analysis](Progress& progress) { return analysis->subjects(*openCase, progress); },
                    [this](const std::vector<document::Subject>& subjects) { showSubjects(subjects); });
}

void AnswerPage::showSubjects(const std::vector<document::Subject>& subjects)
{
    ChoiceBox::Options options;
    for (const document::Subject& subject : subjects)
        options.push_back({.id = std::to_string(subject.id), .title = subject.title});
    m_subjects->setOptions(std::move(options));
    m_subjects->setVisible(!subjects.empty());
    if (subjects.empty())
        m_content->showEmpty(tr("Nothing to list"), toQString(m_analysis.whatToOpen));
    compute();
}

document::ViewRequest AnswerPage::requestFor(const document::View& view) const
{
    document::ViewRequest request{
        .parameters = {{"id", {m_subjects->value()}}}, .top = view.limit ? view.limit->onPage : 0, .isForPeople = true};
    if (view.listsAllSubjects)
        request.parameters.clear();
    for (ChoiceField* field : m_fields) {
        const std::string text(trimmed(field->value()));
        if (!text.empty() && std::ranges::count(view.parameterKeys, field->key()) > 0)
            request.parameters[field->key()] = {text};
    }
    return request;
}

void AnswerPage::compute()
{
    if (m_subjects->value().empty())
        return;

    const document::View* view = m_analysis.findView(m_views->value());
    if (!view) {
        const auto judge = [openCase = snapshot().openCase, analysis = &m_analysis,
                            request = requestFor({})](Progress& progress) {
            return std::pair(analysis->answer(*openCase, request, progress),
                             analysis->answerFigures(*openCase, request, progress));
        };
        m_job->start(judge, [this](auto judged) { showAnswer(judged.first, std::move(judged.second)); });
        return;
    }

    const auto list = [openCase = snapshot().openCase, view, request = requestFor(*view)](Progress& progress) {
        ViewContent content{.table = view->table(*openCase, request, progress)};
        if (view->figures && !content.table.rows.empty())
            content.figures = view->figures(*openCase, request, progress);
        return content;
    };
    m_job->start(list, [this, view](ViewContent content) { showView(*view, std::move(content)); });
}

void AnswerPage::showAnswer(const document::Answer& answer, std::vector<document::Figure> figures)
{
    m_verdict->setText(toQString(answer.verdict));
    setAccessibleDescription(m_verdict->text());
    m_remark->setText(toQString(joined(answer.notes, "\n")));
    m_keyFigures->clear();
    m_keyFigures->addWidget(figureRow(answer.figures));
    m_cards->clear();
    for (const document::Answer::Finding& finding : answer.findings)
        m_cards->addCard(finding.card);

    m_summaryChartCard->setVisible(!figures.empty());
    m_cardPane->setVisible(!answer.findings.empty() || !answer.notes.empty() || figures.empty());
    m_summaryCharts->setFigures(std::move(figures));
    m_parts->setCurrentIndex(0);
    m_content->showContent();
}

void AnswerPage::showView(const document::View& view, ViewContent content)
{
    for (ChoiceField* field : m_fields)
        field->setVisible(std::ranges::count(view.parameterKeys, field->key()) > 0);
    m_rowButton->setVisible(!content.table.rows.empty() && (view.rowLink || content.table.rows.front().time));
    m_rowButton->setText(toQString(view.rowLink ? view.rowLink->title : msg("Show in Timeline")));

    m_viewChartCard->setVisible(!content.figures.empty());
    m_viewCharts->setFigures(std::move(content.figures));
    m_tableNotes->setText(toQString(joined(content.table.notes, " ")));
    m_tableNotes->setVisible(!content.table.notes.empty());
    m_table->setTable(std::move(content.table), m_scope.origin(), {"id"});
    m_parts->setCurrentIndex(1);
    m_content->showContent();
}

void AnswerPage::followRow()
{
    const document::View* view = m_analysis.findView(m_views->value());
    if (!view || m_table->table().rows.empty() || m_job->isBusy())
        return;
    const std::size_t row = m_table->currentPlace().value_or(0);
    if (const std::optional<Location> place = Location::of(m_table->table().rows[row]))
        emit navigate(*place);
    if (!view->rowLink)
        return;

    Choices choices = {{"view", view->rowLink->view}};
    for (const std::string& key : view->rowLink->keys)
        choices[key] = exactText(m_table->table().at(row, key));
    follow(std::move(choices));
}

/// Through the navigator, so that Back returns here.
void AnswerPage::follow(Choices choices)
{
    choices["filter"] = "";
    emit navigate({.page = m_analysis.id, .choices = std::move(choices)});
}

} // namespace faultline::widgets

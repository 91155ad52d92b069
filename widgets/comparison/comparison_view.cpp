#include "widgets/comparison/comparison_view.h"

#include "core/case/query/case_summary.h"
#include "core/performance/compare/part_differences.h"
#include "widgets/charts/table_bars.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/parts/progress_strip.h"

#include <QHBoxLayout>
#include <QVBoxLayout>

namespace faultline::widgets {

namespace {

using performance::CompareBy;
using performance::StepPart;

struct WayToCompare {
    ChoiceBox::Option option;
    std::optional<performance::CompareBy> by; ///< Not set for the one that suits the runs.
};

const std::vector<WayToCompare>& waysToCompare()
{
    static const std::vector<WayToCompare> ways = {
        {{"", msg("By what explains most")}, std::nullopt},
        {{"computing", msg("By what computes")}, std::nullopt},
        {{"type", msg("By kernel type")}, performance::CompareBy::Type},
        {{"shape", msg("By kernel type and shape")}, performance::CompareBy::Shape},
        {{"class", msg("By kernel class")}, performance::CompareBy::Class},
        {{"collective", msg("By collective")}, performance::CompareBy::Collective},
        {{"operator", msg("By operator, device time")}, performance::CompareBy::Operator},
        {{"sequence", msg("By operator, in sequence")}, performance::CompareBy::Sequence},
        {{"host", msg("By operator, host time")}, performance::CompareBy::Host},
        {{"range", msg("By MSTX range")}, performance::CompareBy::Range},
        {{"step", msg("By part of the step")}, performance::CompareBy::Step},
    };
    return ways;
}

ChoiceBox::Options optionsOfComparison()
{
    ChoiceBox::Options options;
    for (const WayToCompare& way : waysToCompare())
        options.push_back(way.option);
    return options;
}

/// The id of the way that tells what is behind a part of the step.
std::string wayIntoPart(StepPart part)
{
    if (part == StepPart::Exposed)
        return "collective";
    return part == StepPart::Idle ? "host" : "computing";
}

std::optional<StepPart> partExplainedBy(CompareBy by)
{
    if (by == CompareBy::Collective)
        return StepPart::Exposed;
    if (by == CompareBy::Host)
        return StepPart::Idle;
    if (by == CompareBy::Range || by == CompareBy::Step)
        return std::nullopt;
    return StepPart::Computing;
}

/// The part that has grown most. Where the step is faster, the one that has shrunk most.
StepPart mostChangedPart(const performance::RunComparison& comparison)
{
    const auto& [base, changed] = comparison.meanSteps;
    if (!base || !changed)
        return StepPart::Computing;

    const Nanos baseTime = base->stepTime.value_or(0);
    const bool isFaster = changed->stepTime < baseTime - baseTime / 20;
    return std::ranges::max(performance::partsOfStepTime, {}, [&](StepPart part) {
        const Nanos growth = timeOf(*changed, part).value_or(0) - timeOf(*base, part).value_or(0);
        return isFaster ? -growth : growth;
    });
}

/// The ranks of a job wait for each other, so their steps are equally long. Only the parts tell them apart.
Message headlineWithinCase(const performance::RunComparison& comparison)
{
    const Message parts = differencesInParts(comparison).value_or(comparison.headline());
    return parts.empty() ? msg("no part of the step differs by 2% of the step time.") : parts;
}

/// Ranks and steps are not "Base" and "New".
void nameColumnsAfterSides(Table& table, const Message& base, const Message& changed)
{
    const std::map<std::string, Message> patterns = {{"count", msg("%1: count")},
                                                     {"mean_ns", msg("%1: avg")},
                                                     {"min_ns", msg("%1: min")},
                                                     {"max_ns", msg("%1: max")}};
    for (Column& column : table.columns) {
        const bool isBase = column.key.starts_with("base_");
        if (!isBase && !column.key.starts_with("new_"))
            continue;
        const Message& side = isBase ? base : changed;
        const auto pattern = patterns.find(column.key.substr(column.key.find('_') + 1));
        column.title = pattern == patterns.end() ? side : pattern->second.with(side);
    }
}

/// Nothing for the way that suits the runs.
std::optional<CompareBy> compareByOfWay(const std::string& id)
{
    const auto way = std::ranges::find(waysToCompare(), id, [](const WayToCompare& one) { return one.option.id; });
    return way == waysToCompare().end() ? std::nullopt : way->by;
}

/// Keeps the type that was drilled into. Scripts get the profiler's names for the parts of a step, and people ours.
void prepareForReading(Table& table, CompareBy by, const std::vector<std::string>& drill)
{
    const auto type =
        static_cast<std::size_t>(std::ranges::find(table.columns, "type", &Column::key) - table.columns.begin());
    if (by == CompareBy::Shape && !drill.empty())
        std::erase_if(table.rows, [&](const TableRow& row) { return exactText(row.cells[type]) != drill.front(); });
    if (by != CompareBy::Step)
        return;

    for (TableRow& row : table.rows) {
        if (row.cells[type] == Cell(std::string("Communication(Not Overlapped)")))
            row.cells[type] = nameOf(StepPart::Exposed);
        else if (row.cells[type] == Cell(std::string("Step")))
            row.cells[type] = nameOf(StepPart::StepTime);
    }
}

} // namespace

ComparisonView::ComparisonView(const std::string& viewKey)
    : m_job(new BackgroundJob(this)),
      m_headline(paragraphLabel({}, TextStyle::Title)),
      m_viewBox(new ChoiceBox(viewKey, msg("Show"), optionsOfComparison())),
      m_drill(new DrillBar),
      m_notes(paragraphLabel({}, TextStyle::Caption, true)),
      m_chart(new BoxChart),
      m_table(new TableView(msg("Differences")))
{
    m_headline->setAlignment(Qt::AlignVCenter);
    m_controls = new QHBoxLayout;
    m_controls->addWidget(m_headline, 1);

    auto* details = new QWidget;
    tightColumn(details, {makeParts(), makeExplanation()})->setSpacing(spacing::tight);
    m_content = new ContentPane(details);
    QVBoxLayout* column = tightColumn(this, {new ProgressStrip(m_job), m_content});
    column->insertLayout(0, m_controls);
    column->setContentsMargins(spacing::small, spacing::tight, spacing::small, spacing::tight);
    column->setSpacing(spacing::tight);
    setFocusProxy(m_table);

    connect(m_viewBox, &ChoiceBox::changed, this, [this] {
        m_drill->setValue({});
        refresh();
    });
    connect(m_drill, &DrillBar::changed, this, &ComparisonView::refresh);
    connect(m_table, &TableView::rowChosen, this, &ComparisonView::offerDrill);
    connect(m_table, &TableView::navigate, this, &ComparisonView::navigate);
    connect(m_table, &TableView::failed, this, &ComparisonView::failed);
    connect(m_chart, &ChartWidget::failed, this, &ComparisonView::failed);
    connect(m_chart, &BoxChart::clicked, m_table, &TableView::selectTableRow);
    connect(m_chart, &BoxChart::doubleClicked, this, [this](std::size_t row) {
        if (const std::optional<Location> location = Location::of(m_table->table().rows.at(row)))
            emit navigate(*location);
    });
    connect(m_job, &BackgroundJob::failed, this,
            [this](const QString& cause) { showEmpty(tr("Could not compute"), cause); });
    connect(m_job, &BackgroundJob::cancelled, this, [this] { showEmpty(tr("Cancelled"), {}); });
}

QWidget* ComparisonView::makeParts()
{
    auto* parts = new QWidget;
    auto* row = new QHBoxLayout(parts);
    row->setContentsMargins({});
    row->setSpacing(spacing::small);
    for (const StepPart part : performance::partsOfStepTime) {
        PartButton* button = m_parts[part] = new PartButton(part);
        connect(button, &QAbstractButton::clicked, this, [this, button, part] {
            button->setChecked(true);
            m_viewBox->setValue(wayIntoPart(part));
        });
        row->addWidget(button, 1);
    }
    return parts;
}

QWidget* ComparisonView::makeExplanation()
{
    QWidget* tools = toolRow({m_viewBox, m_drill}, {m_table->makeFilterField()});
    tools->setObjectName({});
    tools->layout()->setContentsMargins(0, spacing::tight, 0, 0);

    auto* explanation = new QWidget;
    m_rows = new ContentPane(splitPanes(Qt::Horizontal, m_chart, 2, m_table, 3));
    tightColumn(explanation, {tools, m_rows})->addWidget(m_notes);
    return explanation;
}

void ComparisonView::addControl(QWidget* control)
{
    m_controls->addWidget(control);
}

void ComparisonView::compare(ComparedPart base, ComparedPart changed, OpenCasePointer openCase)
{
    m_sides = {std::move(base), std::move(changed)};
    m_openCase = std::move(openCase);
    refresh();
}

void ComparisonView::showEmpty(const QString& title, const QString& advice)
{
    m_job->cancel();
    m_sides.reset();
    m_headline->clear();
    m_table->setTable({}, 0);
    m_content->showEmpty(title, advice);
}

void ComparisonView::refresh()
{
    if (!m_sides)
        return;

    m_job->start(
        [sides = *m_sides, openCase = m_openCase, way = m_viewBox->value(),
         drill = m_drill->path()](Progress& progress) {
            const OpenCasePointer base = sides[0].open(progress);
            const OpenCasePointer changed = sides[1].open(progress);
            const auto compareBy = [&](CompareBy by) {
                return performance::compareRuns(*base, *changed, by, sides[0].scope, sides[1].scope, progress);
            };

            const std::string chosen = way.empty() ? wayIntoPart(mostChangedPart(compareBy(CompareBy::Step))) : way;
            Shown shown{
                .by = compareByOfWay(chosen).value_or(performance::usualComparison(base->source(), changed->source()))};
            if (!drill.empty())
                shown.by = CompareBy::Shape;
            shown.comparison = compareBy(shown.by);
            shown.isWithinCase = base == changed;

            Table& table = shown.comparison.table;
            prepareForReading(table, shown.by, drill);
            for (const OpenCasePointer& run : {base, changed}) {
                if (const std::vector<Message> warnings = importWarnings(run->source());
                    !warnings.empty() && run != openCase)
                    table.notes.push_back(warnings.front());
            }
            for (TableRow& row : table.rows) {
                if (changed != openCase)
                    row.slice.reset(); // The timeline shows another case.
            }
            return shown;
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void ComparisonView::showParts(const Shown& shown)
{
    const std::array<QString, 2> names = {toQString((*m_sides)[0].name), toQString((*m_sides)[1].name)};
    std::map<StepPart, std::array<std::optional<Nanos>, 2>> times;
    Nanos longest = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const std::optional<performance::StepRow>& step = shown.comparison.meanSteps.at(side);
        for (const StepPart part : performance::partsOfStepTime) {
            times[part].at(side) = step ? timeOf(*step, part) : std::nullopt;
            longest = std::max(longest, times[part].at(side).value_or(0));
        }
    }
    for (const auto& [part, button] : m_parts) {
        button->setTimes(times[part], longest, names);
        button->setChecked(partExplainedBy(shown.by) == part);
    }
}

void ComparisonView::showResult(Shown shown)
{
    constexpr std::size_t barCount = 8;
    const auto& [base, changed] = *m_sides;
    m_shownBy = shown.by;
    const Message difference = shown.isWithinCase ? headlineWithinCase(shown.comparison) : shown.comparison.headline();
    m_headline->setText(toQString(msg("%1 against %2: %3").with(changed.name, base.name, difference)));
    showParts(shown);

    Table& table = shown.comparison.table;
    nameColumnsAfterSides(table, base.name, changed.name);
    table.notes.insert(table.notes.begin(), msg("Times and counts are means for one step of one rank."));
    if (shown.by == CompareBy::Host)
        table.notes.insert(table.notes.begin() + 1,
                           msg("An operator's time on the host includes the operators inside it."));
    if (shown.by == CompareBy::Collective)
        table.notes.insert(table.notes.begin() + 1, msg("A collective's time includes the part that computing hides, "
                                                        "so it can be more than the exposed communication."));
    if (table.rows.empty())
        m_rows->showEmpty(tr("Nothing to list"), tr("The files of %1 or of %2 hold no events of this kind.")
                                                     .arg(toQString(base.name), toQString(changed.name)));
    else
        m_rows->showContent();
    m_notes->setVisible(!table.rows.empty());
    m_notes->setText(toQString(joined(table.notes, " ")));

    m_chart->setPicture(tableBars(table, {"input_shapes", "type"}, "difference_ns", barCount));
    m_chart->setVisible(table.rows.size() > 1);
    m_drill->offer({});
    m_table->setTable(std::move(table), 0);
    m_table->selectFirstRow();
    m_content->showContent();
}

void ComparisonView::offerDrill(std::size_t row)
{
    if (m_shownBy == CompareBy::Type)
        m_drill->offer(tr("Show its shapes"), exactText(m_table->table().at(row, "type")));
}

ComparedPart partOfOpenCase(const OpenCasePointer& openCase, Message name, const Scope& scope)
{
    return {.name = std::move(name), .scope = scope, .open = [openCase](Progress&) { return openCase; }};
}

} // namespace faultline::widgets

#include "widgets/timeline/search_bar.h"

#include "core/base/units.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/timeline_view.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace faultline::widgets {

SearchBar::SearchBar(TimelineView& timeline, QWidget* parent)
    : QWidget(parent),
      m_timeline(timeline),
      m_text(named(new QLineEdit, tr("Search"))),
      m_status(dimLabel({})),
      m_counter(new BackgroundJob(this)),
      m_stepper(new BackgroundJob(this))
{
    m_text->setObjectName("search");
    m_text->setPlaceholderText(tr("Search slices (Ctrl+F)"));
    m_text->setClearButtonEnabled(true);
    m_text->setMinimumWidth(150);
    m_text->setMaximumWidth(280);
    m_text->installEventFilter(this);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setContentsMargins(0, 0, 6, 0);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_status, 1);
    row->addWidget(m_text, 3);
    m_matchesCase = addOption("Aa", tr("Match the letter case"));
    m_isWholeWord = addOption(tr("Word"), tr("Match whole words only"));
    m_isRegex = addOption(".*", tr("Regular expression, in RE2's syntax"));
    row->addWidget(
        flatButton("‹", tr("Previous hit (Shift+Enter)"), [this] { step(SliceSearch::Direction::Backward); }));
    row->addWidget(flatButton("›", tr("Next hit (Enter)"), [this] { step(SliceSearch::Direction::Forward); }));

    connect(m_text, &QLineEdit::textChanged, this, &SearchBar::count);
    connect(&timeline, &TimelineView::selectionChanged, this, &SearchBar::followSelection);
    connect(&timeline, &TimelineView::offsetsChanged, this, [this] {
        m_stepper->cancel();
        m_current.reset();
        followSelection();
    });
    connect(&timeline, &TimelineView::sourceChanged, this, [this] {
        m_steps.clear();
        setSearch(nullptr);
        count();
    });
    connect(m_stepper, &BackgroundJob::failed, this, &SearchBar::failed);
    connect(m_counter, &BackgroundJob::failed, this, [this](const QString& cause) {
        setSearch(nullptr);
        showStatus(m_isRegex->isChecked() ? tr("Not a valid pattern") : tr("The search failed"), cause);
    });
    connect(m_counter, &BackgroundJob::cancelled, this, [this] { setSearch(nullptr); });
}

QToolButton* SearchBar::addOption(const QString& title, const QString& tip)
{
    QToolButton* option = flatButton(title, tip, [this] { count(); });
    option->setCheckable(true);
    layout()->addWidget(option);
    return option;
}

void SearchBar::startTyping()
{
    m_text->setFocus();
    m_text->selectAll();
}

SearchQuery SearchBar::query() const
{
    return {m_text->text().toStdString(), m_isRegex->isChecked(), m_matchesCase->isChecked(),
            m_isWholeWord->isChecked()};
}

void SearchBar::setQuery(const SearchQuery& query)
{
    m_isRegex->setChecked(query.isRegex);
    m_matchesCase->setChecked(query.matchesCase);
    m_isWholeWord->setChecked(query.isWholeWord);
    m_text->setText(toQString(query.text));
    count();
}

bool SearchBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const int key = press ? press->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const bool isBackward = press->modifiers().testFlag(Qt::ShiftModifier);
        step(isBackward ? SliceSearch::Direction::Backward : SliceSearch::Direction::Forward);
        return true;
    }
    if (key == Qt::Key_Escape) {
        m_text->clear();
        m_timeline.setFocus();
        return true;
    }
    return false;
}

void SearchBar::count()
{
    m_steps.clear();
    m_stepper->cancel();
    if (m_text->text().isEmpty()) {
        m_counter->cancel();
        return setSearch(nullptr);
    }

    if (m_timeline.source()->hasPreviews()) { // A count among some of the events would be wrong.
        m_counter->cancel();
        setSearch(nullptr);
        return showStatus(toQString(msg("Loading")));
    }

    showStatus(tr("Searching…"));
    m_counter->start(
        [source = m_timeline.source(), query = query()](Progress& progress) {
            progress.setActivity(msg("Searching the slices"));
            return std::make_shared<const SliceSearch>(source, query, progress);
        },
        [this](std::shared_ptr<const SliceSearch> search) { setSearch(std::move(search)); });
}

void SearchBar::setSearch(std::shared_ptr<const SliceSearch> search)
{
    m_search = std::move(search);
    m_current.reset();
    m_timeline.setSearch(m_search && m_search->count() > 0 ? m_search : nullptr);
    showPlace(std::nullopt);
    emit searchChanged();
    takeNextStep();
}

void SearchBar::step(SliceSearch::Direction direction)
{
    constexpr std::size_t maxStepsWaiting = 8; // A held key must not run on after it is released.
    if (m_steps.size() < maxStepsWaiting)
        m_steps.push_back(direction);
    takeNextStep();
}

void SearchBar::takeNextStep()
{
    if (m_counter->isBusy() || m_stepper->isBusy() || m_steps.empty())
        return;
    if (!m_search || m_search->count() == 0)
        return m_steps.clear();

    const SliceSearch::Direction direction = m_steps.front();
    m_steps.pop_front();
    const TimeRange visible = m_timeline.view().visible();
    const SearchHit edge{direction == SliceSearch::Direction::Forward ? visible.begin : visible.end + 1};
    m_stepper->start(
        [search = m_search, from = m_current.value_or(edge), direction,
         offsets = m_timeline.offsets()](Progress& progress) {
            std::vector<SearchHit> hits = search->hitsBeyond(from, direction, 1, offsets, progress);
            if (hits.empty())
                hits = search->hitsBeyond(std::nullopt, direction, 1, offsets, progress);
            return std::pair(hits.front(), search->countBefore(hits.front(), offsets, progress));
        },
        [this](const std::pair<SearchHit, std::int64_t>& found) {
            m_current = found.first;
            showPlace(found.second);
            emit hitChosen(found.first.slice);
            takeNextStep();
        });
}

/// A hit that is selected in some other way becomes the current one.
void SearchBar::followSelection()
{
    const auto& selection = m_timeline.selection();
    const bool isCurrent = selection && m_current && m_current->slice == selection->slice.id;
    if (!m_search || isCurrent || m_counter->isBusy())
        return;

    m_steps.clear();
    m_stepper->cancel();
    m_current.reset();
    if (!selection ||
        !m_search->matchingNames(selection->slice.id.capture).at(static_cast<std::size_t>(selection->slice.name)))
        return showPlace(std::nullopt);

    m_current = {m_timeline.offsets().shown(selection->slice).begin, selection->slice.id};
    m_stepper->start([search = m_search, hit = *m_current, offsets = m_timeline.offsets()](
                         Progress& progress) { return search->countBefore(hit, offsets, progress); },
                     [this](std::int64_t before) {
                         showPlace(before);
                         takeNextStep();
                     });
}

void SearchBar::showPlace(std::optional<std::int64_t> before)
{
    if (!m_search)
        return showStatus({});

    const QString count = toQString(formatCount(m_search->count()));
    if (before)
        showStatus(tr("%1 of %2").arg(toQString(formatCount(*before + 1)), count));
    else
        showStatus(m_search->count() == 1 ? tr("1 hit") : tr("%1 hits").arg(count));
}

void SearchBar::showStatus(const QString& text, const QString& problem)
{
    m_status->setText(text);
    m_status->setToolTip(problem.isEmpty() ? problem : plainTooltip(problem));
    markAsProblem(*m_status, !problem.isEmpty());
}

} // namespace faultline::widgets

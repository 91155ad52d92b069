#pragma once

#include "core/case/query/slice_search.h"

#include <QWidget>

#include <deque>

class QLabel;
class QLineEdit;
class QToolButton;

namespace faultline::widgets {

class BackgroundJob;
class TimelineView;

/// Searches the names of slices while the user types, and steps through the hits in time order.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(TimelineView& timeline, QWidget* parent = nullptr);

    void startTyping();

    SearchQuery query() const;
    void setQuery(const SearchQuery& query);

    /// Wraps around. The first step starts at the edge of the view.
    void step(SliceSearch::Direction direction);

    /// Null without a text, or if it is no valid pattern.
    const std::shared_ptr<const SliceSearch>& search() const { return m_search; }

    BackgroundJob* counter() const { return m_counter; }

signals:
    void searchChanged();
    void hitChosen(faultline::SliceId slice);
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* addOption(const QString& title, const QString& tip);
    void count();
    void setSearch(std::shared_ptr<const SliceSearch> search);
    void takeNextStep();
    void followSelection();
    void showStatus(const QString& text, const QString& problem = {});
    void showPlace(std::optional<std::int64_t> before);

    TimelineView& m_timeline;
    QLineEdit* m_text;
    QLabel* m_status;
    QToolButton* m_matchesCase = nullptr;
    QToolButton* m_isWholeWord = nullptr;
    QToolButton* m_isRegex = nullptr;
    BackgroundJob* m_counter;
    BackgroundJob* m_stepper;
    std::shared_ptr<const SliceSearch> m_search;
    std::optional<SearchHit> m_current;
    std::deque<SliceSearch::Direction> m_steps; ///< Asked for and not yet taken.
};

} // namespace faultline::widgets

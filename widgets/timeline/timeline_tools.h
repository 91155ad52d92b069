#pragma once

#include <QWidget>

class QLineEdit;

namespace faultline::widgets {

class SearchBar;
class TimelineView;

/// The row above the timeline: the filter of lanes, the buttons and the search.
class TimelineTools : public QWidget {
    Q_OBJECT

public:
    TimelineTools(TimelineView& timeline, SearchBar* search);

    void startFiltering();

signals:
    void clocksWanted();
    void controlsWanted();

private:
    QWidget* makeFilterBox();
    QWidget* makeLanesButton();
    QWidget* makeShowHiddenButton();
    QWidget* makeFlowsButton();
    QWidget* makeClocksButton();

    TimelineView& m_timeline;
    QLineEdit* m_filter = nullptr;
};

} // namespace faultline::widgets

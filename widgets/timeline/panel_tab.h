#pragma once

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace faultline::widgets {

class BackgroundJob;

/// A tab under the timeline: its content under a line of text, or else a notice that says why there is none.
class PanelTab : public QWidget {
    Q_OBJECT

public:
    /// It shows the progress of `jobs`.
    PanelTab(QWidget* content, const QList<BackgroundJob*>& jobs, QWidget* parent = nullptr);

    void showContent(const QString& caption);
    void showNotice(const QString& notice);

private:
    QStackedWidget* m_stack;
    QLabel* m_notice;
    QLabel* m_caption;
};

} // namespace faultline::widgets

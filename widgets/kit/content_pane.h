#pragma once

#include <QStackedWidget>

namespace faultline::widgets {

/// The content of a page, or in its place a text that says why there is none.
class ContentPane : public QStackedWidget {
    Q_OBJECT

public:
    explicit ContentPane(QWidget* content);

    void showContent();
    void showEmpty(const QString& title, const QString& advice);
};

} // namespace faultline::widgets

#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace faultline::widgets {

/// The first screen: how to open something, and what was open before.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    /// Each entry is the paths that were opened together.
    void setRecent(const QList<QStringList>& recent);

signals:
    void folderWanted();
    void filesWanted();
    void demoWanted();
    void devicesWanted();
    void chipsWanted();
    void recentChosen(const QStringList& paths);

private:
    QLayout* makeButtons();

    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

/// "pt-db-level2", or "rank0 and 7 more".
QString titleOfPaths(const QStringList& paths);

} // namespace faultline::widgets

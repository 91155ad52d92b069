#pragma once

#include "core/case/query/location.h"

#include <QLayout>
#include <QWidget>

class QListWidget;

namespace faultline::widgets {

/// The first screen: the users' four questions, each with what to drop on it, and what was open before.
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
    void pasteWanted();
    void navigate(const faultline::Location& location);
    /// They were dropped, or chosen among the recent ones.
    void openWanted(const QStringList& paths);
    void stressResultsDropped(const QStringList& paths);

private:
    QLayout* makeHeading();
    QLayout* makeQuestions();
    void compareDropped(const QStringList& paths);

    QWidget* m_recentCard = nullptr;
    QListWidget* m_recent;
};

/// "pt-db-level2", or "rank0 and 7 more".
QString titleOfPaths(const QStringList& paths);

} // namespace faultline::widgets

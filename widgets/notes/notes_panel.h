#pragma once

#include "core/case/query/location.h"
#include "widgets/notes/notebook.h"

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace faultline::widgets {

/// All notes of a case in one list, with what is kept for its report.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(Notebook& notebook, QWidget* parent = nullptr);

signals:
    void navigate(const faultline::Location& location);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeButtons();
    void refill();
    void chooseCurrent();
    void editCurrent();
    void removeCurrent();

    /// Null if there is none.
    const Note* current() const;

    Notebook& m_notebook;
    QListWidget* m_list;
    QStackedWidget* m_stack;
};

} // namespace faultline::widgets

#pragma once

#include "core/case/model/note.h"
#include "core/case/query/open_case.h"

#include <QWidget>

namespace faultline {

class FindingsText;
class Notebook;

/// All findings by their cost, beside the checks and what those lack.
class FindingsPage : public QWidget {
    Q_OBJECT

public:
    FindingsPage(const OpenCasePointer& openCase, const Notebook& notebook, QWidget* parent = nullptr);

    /// Scrolls to it, as soon as the checks have run.
    void showFinding(const NoteAnchor& anchor);

signals:
    void showInTimeline(faultline::SliceId slice);
    void showTime(const faultline::ClockedRange& time);
    void showPage(const QString& name);
    void failed(const QString& message);

private:
    FindingsText* m_text;
    NoteAnchor m_wanted;
};

} // namespace faultline

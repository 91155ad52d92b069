#pragma once

#include "core/case/query/open_case.h"
#include "core/performance/findings/findings.h"
#include "widgets/parts/rich_text.h"

namespace faultline {

class Notebook;

/// Text with findings and their notes in it, whose links lead to their evidence.
class FindingsText : public RichText {
    Q_OBJECT

public:
    FindingsText(OpenCasePointer openCase, const Notebook& notebook, QWidget* parent = nullptr);

    /// Those of the `OpenCase`, once they are worked out.
    void setFindings(const Findings& findings) { m_findings = &findings; }

    /// Null before that.
    const Findings* findings() const { return m_findings; }

    /// In full it has its threshold, and links that write a note and copy it.
    QString findingHtml(std::size_t index, bool isInFull, const Theme& theme) const;

    /// A link to a page, by its name.
    static QString pageLink(const QString& page, const QString& text);

    /// `failure` counts the faults, then the other problems.
    static QString faultLink(std::size_t failure, const QString& text);

signals:
    void showInTimeline(faultline::SliceId slice);
    void showTime(const faultline::ClockedRange& time);
    void showPage(const QString& name);
    void showFault(std::size_t failure);

private:
    void follow(const QUrl& link);
    void copyFinding(std::size_t index) const;

    OpenCasePointer m_openCase;
    const Notebook& m_notebook;
    const Findings* m_findings = nullptr;
};

} // namespace faultline

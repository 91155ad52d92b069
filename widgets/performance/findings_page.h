#pragma once

#include "core/performance/findings/findings.h"
#include "widgets/shell/page.h"

#include <memory>
#include <optional>

namespace faultline::widgets {

class BackgroundJob;
class DocumentView;

/// All findings by their cost, beside the checks and what those lack.
class FindingsPage : public Page {
    Q_OBJECT

public:
    explicit FindingsPage(const PageContext& context);

    /// Scrolls to the finding, as soon as the checks have run.
    void goTo(const Location& location) override;

protected:
    void refresh() override;

private:
    void compose();
    void scrollToWanted();
    void act(const document::Action& action);

    const Notebook& m_notebook;
    BackgroundJob* m_job;
    DocumentView* m_text;
    DocumentView* m_checks;
    CasePointer m_source;                                    ///< The snapshot that the findings are of.
    std::shared_ptr<const performance::Findings> m_findings; ///< Null until the checks have run.
    std::optional<Location> m_wanted;
};

} // namespace faultline::widgets

#pragma once

#include "core/case/query/location.h"
#include "widgets/kit/card_column.h"
#include "widgets/kit/content_pane.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/performance/cause_cards.h"
#include "widgets/shell/page.h"

class QScrollArea;

namespace faultline::widgets {

/// The cards of all causes, beside the checks that were skipped and those that passed.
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
    void addDismissed();
    void listChecks();
    void scrollToWanted();

    Notebook& m_notebook;
    BackgroundJob* m_job;
    CardColumn* m_causes;
    CardColumn* m_checks;
    QScrollArea* m_scroller = nullptr;
    ContentPane* m_content = nullptr;
    ShownFindings m_shown;
    std::optional<Location> m_wanted;
};

} // namespace faultline::widgets

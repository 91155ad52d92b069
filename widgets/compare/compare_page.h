#pragma once

#include "widgets/compare/compare_services.h"
#include "widgets/shell/page.h"

#include <string>
#include <vector>

class QTabWidget;

namespace faultline::widgets {

/// Runs, curves, dumps, tensors, graphs and kernels, each under its tab. It also works without a case, and then gets no
/// snapshot.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(const CompareServices& services);

    /// The choice `subject` names the tab, and the others are those of that tab.
    void goTo(const Location& location) override;
    Location location() const override;

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;

private:
    struct Pane {
        std::string id;
        Page* page;
    };

    void addPane(const std::string& id, const QString& title, Page* page);
    const Pane& currentPane() const;

    QTabWidget* m_tabs;
    std::vector<Pane> m_panes;
};

} // namespace faultline::widgets

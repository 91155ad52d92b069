#pragma once

#include "widgets/compare/compare_services.h"
#include "widgets/compare/path_fields.h"
#include "widgets/comparison/comparison_view.h"
#include "widgets/shell/case_snapshot.h"
#include "widgets/shell/page.h"

namespace faultline::widgets {

/// Two profiles, per step. The open case, if there is one, is the new run unless the user names another.
class RunsPane : public Page {
    Q_OBJECT

public:
    explicit RunsPane(CompareServices services);

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    CompareServices m_services;
    PathFields* m_fields;
    ComparisonView* m_view;
};

} // namespace faultline::widgets

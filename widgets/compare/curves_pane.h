#pragma once

#include "widgets/compare/compare_services.h"
#include "widgets/compare/path_fields.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

class ChoiceField;
class CurveStack;

/// Two trainings by step: both curves, their error, and the rules that they pass.
class CurvesPane : public TablePage {
    Q_OBJECT

public:
    explicit CurvesPane(CompareServices services);

protected:
    void refresh() override;

private:
    CompareServices m_services;
    PathFields* m_fields;
    ChoiceField* m_series;
    ChoiceField* m_secondBase;
    CurveStack* m_charts;
};

} // namespace faultline::widgets

#pragma once

#include "widgets/compare/path_fields.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

/// The changes from one GE graph dump to another.
class GraphsPane : public TablePage {
    Q_OBJECT

public:
    explicit GraphsPane(CompareServices services);

protected:
    void refresh() override;

private:
    CompareServices m_services;
    PathFields* m_fields;
    QLineEdit* m_ignored;
};

} // namespace faultline::widgets

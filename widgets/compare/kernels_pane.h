#pragma once

#include "widgets/compare/compare_services.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

class PathFields;

/// Two builds of a kernel, figure by figure.
class KernelsPane : public TablePage {
    Q_OBJECT

public:
    explicit KernelsPane(CompareServices services);

protected:
    void refresh() override;

private:
    CompareServices m_services;
    PathFields* m_fields;
};

} // namespace faultline::widgets

#pragma once

#include "widgets/compare/path_fields.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

class BoxChart;

/// Two dumps of msprobe: the first difference, the tree of modules coloured by error, and all calls.
class DumpsPane : public TablePage {
    Q_OBJECT

public:
    DumpsPane();

protected:
    void refresh() override;

private:
    void chooseCall(std::size_t row);
    void showElements();

    PathFields* m_fields;
    BoxChart* m_tree;
    QWidget* m_elementsButton;
};

} // namespace faultline::widgets

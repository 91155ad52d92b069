#include "widgets/compare/precision_page.h"

#include "widgets/kit/page_parts.h"

namespace faultline::widgets {

PrecisionPage::PrecisionPage()
{
    const auto buttonTo = [this](const QString& title, const std::string& subject) {
        return plainButton(title,
                           [this, subject] { emit navigate({.page = "compare", .choices = {{"subject", subject}}}); });
    };
    tightColumn(this,
                {emptyState(tr("Compare the numbers of two runs"),
                            tr("Dump the same operators in a good run and in the bad one, as CANN dump files or .npy "
                               "files. Or set DUMP_GE_GRAPH in both, and compare their graphs."),
                            {buttonTo(tr("Compare tensors"), "tensors"), buttonTo(tr("Compare graphs"), "graphs")})});
}

} // namespace faultline::widgets

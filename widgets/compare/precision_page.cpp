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
                {emptyState(tr("Learn why the numbers are wrong"),
                            tr("Open the log of a training, its TensorBoard folder or a dump of msprobe. Or compare a "
                               "bad run with a good one."),
                            {buttonTo(tr("Compare curves"), "curves"), buttonTo(tr("Compare dumps"), "dumps"),
                             buttonTo(tr("Compare tensors"), "tensors"), buttonTo(tr("Compare graphs"), "graphs")})});
}

} // namespace faultline::widgets

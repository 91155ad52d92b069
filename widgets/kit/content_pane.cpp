#include "widgets/kit/content_pane.h"

#include "widgets/kit/page_parts.h"

namespace faultline::widgets {

ContentPane::ContentPane(QWidget* content)
{
    addWidget(content);
}

void ContentPane::showContent()
{
    setCurrentIndex(0);
}

void ContentPane::showEmpty(const QString& title, const QString& advice)
{
    delete widget(1);
    setCurrentIndex(addWidget(emptyState(title, advice)));
}

} // namespace faultline::widgets

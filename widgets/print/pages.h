#pragma once

#include "widgets/print/page_strips.h"
#include "core/base/progress.h"

#include <QImage>

namespace faultline {

/// A report laid out on numbered A4 pages, for a PDF and its preview. For the thread that made it.
class ReportPages {
public:
    /// Its figures must be finished.
    ReportPages(const Document& report, const Wording& wording, Progress& progress);

    std::size_t count() const { return m_pages.size(); }

    /// `width` is in pixels.
    QImage image(std::size_t page, int width) const;
    std::string pdf(const Progress& progress) const;

private:
    struct Placed {
        double top = 0;
        Strip strip;
    };

    void paint(QPainter& painter, std::size_t page) const;

    QString m_title;
    std::vector<std::vector<Placed>> m_pages;
};

} // namespace faultline

#pragma once

#include "core/base/progress.h"
#include "widgets/print/page_strips.h"

#include <QImage>

namespace faultline::widgets {

/// A report laid out on numbered A4 pages, for a PDF and its preview. For the thread that made it.
///
/// Each block is first cut into strips that no page break may divide: a line of text, a row of a table, a picture.
/// Strips that stay with the next one form a run, such as a heading and the first line under it. A run that does not
/// fit on the rest of a page starts the next one, where a row of a table gets its header again. Only a run that is
/// taller than a page is broken.
class ReportPages {
public:
    /// Its figures must be finished.
    ReportPages(const document::Document& report, const document::Wording& wording, Progress& progress);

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

} // namespace faultline::widgets

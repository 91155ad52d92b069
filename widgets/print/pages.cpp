#include "widgets/print/pages.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <QBuffer>
#include <QIODevice>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

namespace faultline::widgets {

namespace {

/// The height of the first strip with those that stay with it.
double heightOfRun(std::span<const Strip> strips)
{
    double height = 0;
    for (const Strip& strip : strips) {
        height += strip.spaceAbove + strip.height;
        if (!strip.staysWithNext || height > paper::textHeight)
            break;
    }
    return height;
}

} // namespace

ReportPages::ReportPages(const document::Document& report, const document::Wording& wording, Progress& progress)
    : m_title(toQString(wording(report.title)).simplified()), m_pages(1)
{
    progress.setActivity(msg("Laying out the pages"));
    const std::vector<Strip> strips = stripsOf(report, wording, progress);
    double top = 0;
    const auto place = [&](const Strip& strip) {
        if (!m_pages.back().empty())
            top += strip.spaceAbove;
        m_pages.back().push_back({.top = top, .strip = strip});
        top += strip.height;
    };

    for (std::size_t index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        const double run = heightOfRun(std::span(strips).subspan(index));
        const double needed = run <= paper::textHeight ? run : strip.spaceAbove + strip.height;
        if (top + needed > paper::textHeight && !m_pages.back().empty()) {
            m_pages.emplace_back();
            top = 0;
            if (strip.header)
                place(*strip.header);
        }
        place(strip);
    }
}

void ReportPages::paint(QPainter& painter, std::size_t page) const
{
    for (const auto& [top, strip] : m_pages[page]) {
        painter.save();
        painter.translate(paper::margin, paper::margin + top);
        strip.draw(painter);
        painter.restore();
    }

    const QRectF footer(paper::margin, paper::height - paper::margin, paper::textWidth, 50);
    painter.setFont(paper::font(7));
    painter.setPen(Theme::light().dimText);
    painter.drawText(
        footer, Qt::AlignLeft | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(m_title, Qt::ElideRight, static_cast<int>(paper::textWidth * 0.8)));
    painter.drawText(footer, Qt::AlignRight, toQString(msg("Page %1 of %2").with(page + 1, count())));
}

/// Drawn at full size first: a painter that scales down blots the bold of fonts that have none, as Chinese ones.
QImage ReportPages::image(std::size_t page, int width) const
{
    QImage image(qRound(paper::width), qRound(paper::height), QImage::Format_RGB32);
    image.fill(Qt::white);

    QPainter painter(&image);
    painter.setRenderHints(QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    paint(painter, page);
    painter.end();
    return image.scaledToWidth(width, Qt::SmoothTransformation);
}

std::string ReportPages::pdf(const Progress& progress) const
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(m_title);
    writer.setCreator("Faultline");
    writer.setResolution(paper::unitsPerInch);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({});

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (std::size_t page = 0; page < count(); ++page) {
        progress.throwIfCancelled();
        if (page > 0)
            writer.newPage();
        paint(painter, page);
    }
    painter.end();
    return bytes.data().toStdString();
}

} // namespace faultline::widgets

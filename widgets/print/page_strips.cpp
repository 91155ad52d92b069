#include "widgets/print/page_strips.h"

#include "widgets/kit/code_font.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QTextLayout>
#include <QTextLine>
#include <QTextOption>

#include <numeric>

namespace faultline::widgets {

QFont paper::font(double points, bool isBold)
{
    QFont font(QGuiApplication::font().family());
    font.setPixelSize(qRound(points * unitsPerInch / 72));
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // A ligature would hide its word from a search.
    return font;
}

namespace {

using Strips = std::vector<Strip>;

constexpr double bodyPoints = 8.75;
constexpr double smallPoints = 7.5;
constexpr double blockGap = 26;
constexpr double boxPadding = 20;
constexpr double cellPadding = 14;

enum class RowType : std::uint8_t { Header, Plain, Marked };

struct PrintStyle {
    QFont font = paper::font(bodyPoints);
    QColor colour = Theme::light().text;
    Qt::Alignment alignment = Qt::AlignLeft;
};

struct HeadingStyle {
    double points = 0;
    double spaceAbove = 0;
};

HeadingStyle styleOfHeading(int level)
{
    switch (level) {
    case 1:
        return {.points = 12.5, .spaceAbove = 80};
    case 2:
        return {.points = 10.25, .spaceAbove = 56};
    default:
        return {.points = bodyPoints, .spaceAbove = 34};
    }
}

PrintStyle dimStyle(double points = smallPoints)
{
    return {paper::font(points), Theme::light().dimText};
}

/// One strip for each line of the text, wrapped between `left` and `left + width`.
Strips linesOf(QString text, const PrintStyle& style, double left, double width)
{
    const auto layout = std::make_shared<QTextLayout>(text.replace('\n', QChar::LineSeparator), style.font);
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);

    Strips lines;
    const double height = style.font.pixelSize() * 1.42;
    const double baseline = style.font.pixelSize() * 1.05;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid() && !text.isEmpty(); line = layout->createLine()) {
        line.setLineWidth(width);
        lines.push_back({height, [=, number = line.lineNumber(), colour = style.colour](QPainter& painter) {
                             painter.setPen(colour);
                             layout->lineAt(number).draw(&painter, {left, baseline - layout->lineAt(number).ascent()});
                         }});
    }
    layout->endLayout();
    return lines;
}

void append(Strips& strips, Strips more, double spaceAbove = 0)
{
    if (!more.empty())
        more.front().spaceAbove = spaceAbove;
    std::ranges::move(more, std::back_inserter(strips));
}

/// Columns of lines side by side, as lines again.
Strips besideEachOther(const std::vector<Strips>& columns)
{
    Strips lines;
    for (const Strips& column : columns) {
        lines.resize(std::max(lines.size(), column.size()));
        for (std::size_t line = 0; line < column.size(); ++line) {
            lines[line].height = std::max(lines[line].height, column[line].height);
            lines[line].draw = [earlier = lines[line].draw, own = column[line].draw](QPainter& painter) {
                if (earlier)
                    earlier(painter);
                own(painter);
            };
        }
    }
    return lines;
}

/// A short run stays on one page; a long one keeps only its first and last two lines together.
Strips keptTogether(Strips strips)
{
    constexpr std::size_t longestKeptWhole = 16;
    for (std::size_t line = 0; line + 1 < strips.size(); ++line)
        strips[line].staysWithNext = strips.size() <= longestKeptWhole || line == 0 || line + 2 == strips.size();
    return strips;
}

/// On a wash, with a bar at the left if `edge` is valid.
Strips boxed(Strips strips, const QColor& wash, const QColor& edge)
{
    for (Strip& strip : strips) {
        const double above = &strip == strips.data() ? boxPadding : strip.spaceAbove;
        const double height = above + strip.height + (&strip == &strips.back() ? boxPadding : 0);
        strip = {height, [=, content = strip.draw](QPainter& painter) {
                     painter.fillRect(QRectF(0, 0, paper::textWidth, height + 1), wash); // Viewers show seams.
                     if (edge.isValid())
                         painter.fillRect(QRectF(0, 0, 10, height + 1), edge);
                     painter.translate(0, above);
                     content(painter);
                 }};
    }
    return keptTogether(std::move(strips));
}

/// Columns get what they want if the page allows it; else the widest give way.
std::vector<double> fittedWidths(std::vector<double> widths)
{
    // A column of running text gets three times the room of one that is merely wide.
    const auto fitted = [](double wanted, double cap) {
        return std::min(wanted, wanted > paper::textWidth ? 3 * cap : cap);
    };
    const auto totalWith = [&](double cap) {
        return std::accumulate(widths.begin(), widths.end(), 0.0,
                               [&](double sum, double one) { return sum + fitted(one, cap); });
    };
    double cap = paper::textWidth;
    while (totalWith(cap) > paper::textWidth)
        cap -= 4;

    const double stretch = paper::textWidth / totalWith(cap);
    for (double& width : widths)
        width = fitted(width, cap) * stretch;
    return widths;
}

class StripMaker {
public:
    explicit StripMaker(const document::Wording& wording) : m_wording(wording) {}

    Strips head(const document::Document& report) const
    {
        Strips strips = fullLines(report.title, {paper::font(18, true)});
        append(strips, fullLines(report.subtitle, dimStyle()), 6);
        return strips;
    }

    Strips operator()(const document::Heading& heading) const
    {
        const HeadingStyle style = styleOfHeading(heading.level);
        Strips lines = fullLines(heading.text, {paper::font(style.points, true)});
        if (heading.level == 1)
            lines.push_back({6, [](QPainter& painter) {
                                 painter.fillRect(QRectF(0, 3, paper::textWidth, 3), Theme::light().rule);
                             }});
        for (Strip& line : lines)
            line.staysWithNext = true;
        return spaced(std::move(lines), style.spaceAbove);
    }

    Strips operator()(const document::Paragraph& paragraph) const
    {
        return spaced(keptTogether(fullLines(paragraph.text, paragraph.isDim ? dimStyle() : PrintStyle())), blockGap);
    }

    Strips operator()(const document::Card& card) const
    {
        constexpr double left = 44;
        constexpr double width = paper::textWidth - left - boxPadding;
        Strips strips = linesOf(text(card.title), {paper::font(9.25, true)}, left, width);
        append(strips, linesOf(text(card.text), {}, left, width), 8);
        append(strips, factLines(card.allFacts(), left, 240, width), 8);
        append(strips, barLines(card.bars, left + 240), 12);
        append(strips, linesOf(text(card.footer), dimStyle(), left, width), 8);

        const QColor edge(card.edgeOnPaper());
        return spaced(boxed(std::move(strips), Theme::light().tinted(edge, 0.07F), edge), blockGap);
    }

    Strips operator()(const document::FactList& list) const
    {
        return spaced(factLines(list.facts, 0, 380, paper::textWidth), blockGap);
    }

    Strips operator()(const document::BulletList& list) const
    {
        constexpr double indent = 60;
        Strips strips;
        for (int number = 1; const document::Text& item : list.items) {
            const QString bullet = list.isNumbered ? QString::number(number++) + '.' : "•";
            append(strips,
                   keptTogether(besideEachOther({linesOf(bullet, dimStyle(bodyPoints), 8, 2 * indent),
                                                 linesOf(text(item), {}, indent, paper::textWidth - indent)})),
                   6);
        }
        return strips;
    }

    Strips operator()(const document::Excerpt& excerpt) const
    {
        constexpr double width = paper::textWidth - 2 * boxPadding;
        PrintStyle code{paper::font(7)};
        code.font.setFamily(codeFont().family());

        Strips strips = linesOf(text(excerpt.place), dimStyle(7), boxPadding, width);
        append(strips, linesOf(text(excerpt.text), code, boxPadding, width), 4);
        return spaced(boxed(std::move(strips), Theme::light().panel, {}), 14);
    }

    Strips operator()(const Grid& grid) const
    {
        const std::vector<double> widths = fittedWidths(wantedWidths(grid));
        const auto header = std::make_shared<Strip>(rowOf(grid, grid.titles, widths, RowType::Header));
        header->staysWithNext = true;

        Strips strips = {*header};
        for (std::size_t row = 0; row < grid.rows.size(); ++row) {
            strips.push_back(
                rowOf(grid, grid.rows[row], widths, grid.markedRows.contains(row) ? RowType::Marked : RowType::Plain));
            strips.back().header = header;
        }
        strips.back().staysWithNext = !grid.notes.empty();
        append(strips, keptTogether(fullLines(joined(grid.notes, " "), dimStyle())), 12);
        return spaced(std::move(strips), blockGap);
    }

    Strips operator()(const document::Tags& row) const
    {
        return spaced(fullLines(joined(row.tags, "   ·   "), dimStyle(bodyPoints)), blockGap);
    }

    Strips operator()(const document::KeyFigures& row) const
    {
        std::vector<Strips> columns;
        const double width = paper::textWidth / static_cast<double>(std::max<std::size_t>(row.figures.size(), 1));
        for (double left = boxPadding; const document::KeyFigure& figure : row.figures) {
            const double room = width - 2 * boxPadding;
            Strips lines = linesOf(text(figure.name), dimStyle(), left, room);
            append(lines, linesOf(text(figure.value), {paper::font(14, true)}, left, room));
            append(lines, linesOf(text(figure.caption), dimStyle(), left, room));
            append(lines, linesOf(text(figure.caveat), {paper::font(smallPoints), Theme::light().warning}, left, room));
            columns.push_back(std::move(lines));
            left += width;
        }
        return spaced(boxed(besideEachOther(columns), Theme::light().panel, {}), blockGap);
    }

    Strips operator()(const document::TileMap& /*map*/) const { return {}; }

    Strips operator()(const document::Figure& figure) const
    {
        const auto* drawing = std::get_if<Drawing>(&figure.subject);
        const QImage image = drawing ? QImage::fromData(QByteArray::fromStdString(drawing->png), "PNG") : QImage();
        if (image.isNull())
            return {};

        const QSizeF size = QSizeF(image.size()).scaled(paper::textWidth, paper::textHeight * 0.8, Qt::KeepAspectRatio);
        Strips strips = {{size.height(), [image, size](QPainter& painter) {
                              const QSize pixels = painter.transform().mapRect(QRectF({}, size)).size().toSize();
                              const bool isPreview = painter.transform().m11() < 1; // The painter would skip pixels.
                              painter.drawImage(QRectF({}, size), isPreview
                                                                      ? image.scaled(pixels, Qt::IgnoreAspectRatio,
                                                                                     Qt::SmoothTransformation)
                                                                      : image);
                              painter.setPen(QPen(Theme::light().rule, 2));
                              painter.drawRect(QRectF({}, size));
                          }}};
        append(strips, fullLines(figure.caption, dimStyle()), 12);
        return spaced(keptTogether(std::move(strips)), 36);
    }

private:
    static Strips spaced(Strips strips, double space)
    {
        Strips result;
        append(result, std::move(strips), space);
        return result;
    }

    QString text(const Message& message) const { return toQString(m_wording(message)); }

    QString text(const document::Text& content) const { return text(content.wordsIn(document::Medium::Report)); }

    Strips fullLines(const document::Text& content, const PrintStyle& style) const
    {
        return linesOf(text(content), style, 0, paper::textWidth);
    }

    Strips factLines(const std::vector<document::Fact>& facts, double left, double labelWidth, double width) const
    {
        Strips strips;
        for (const document::Fact& fact : facts)
            append(strips,
                   keptTogether(
                       besideEachOther({linesOf(text(fact.label), dimStyle(bodyPoints), left, labelWidth - cellPadding),
                                        linesOf(text(fact.value), {}, left + labelWidth, width - labelWidth)})),
                   4);
        return strips;
    }

    Strips barLines(const std::vector<document::EvidenceBar>& bars, double left) const
    {
        constexpr double labelWidth = 420;
        constexpr double longestBar = 600;
        Strips strips;
        for (const document::EvidenceBar& bar : bars) {
            const double length = std::max(4.0, longestBar * bar.value / document::longestBarOf(bars));
            const QColor colour = Theme::light().tinted(Theme::light().colourOf(bar.tone), bar.isReference ? 0.55F : 1);
            const Strip box{
                0, [=](QPainter& painter) { painter.fillRect(QRectF(left + labelWidth, 9, length, 26), colour); }};
            append(strips, besideEachOther({linesOf(text(bar.label), dimStyle(), left, labelWidth - cellPadding),
                                            {box},
                                            linesOf(text(bar.text), {paper::font(smallPoints)},
                                                    left + labelWidth + length + cellPadding, labelWidth)}));
        }
        return strips;
    }

    /// A title may wrap between its words.
    std::vector<double> wantedWidths(const Grid& grid) const
    {
        constexpr qsizetype longestMeasured = 200;
        const QFontMetricsF metrics(paper::font(smallPoints));
        std::vector<double> widths;
        for (std::size_t column = 0; column < grid.titles.size(); ++column) {
            QStringList pieces = text(grid.titles[column]).split(' ');
            for (const std::vector<Message>& row : grid.rows)
                pieces << text(row[column]).left(longestMeasured);

            double& width = widths.emplace_back(0);
            for (const QString& piece : pieces)
                width = std::max(width, metrics.horizontalAdvance(piece) + 2 * cellPadding + 4);
        }
        return widths;
    }

    /// A row must fit on a page, so a cell of very many lines is cut.
    Strip rowOf(const Grid& grid, const std::vector<Message>& cells, const std::vector<double>& widths,
                RowType type) const
    {
        constexpr std::size_t maxLines = 40;
        std::vector<Strips> columns;
        double left = cellPadding;
        for (std::size_t column = 0; column < cells.size(); left += widths[column++]) {
            PrintStyle style = type == RowType::Header ? dimStyle() : PrintStyle{paper::font(smallPoints)};
            style.alignment = grid.isNumeric[column] ? Qt::AlignRight : Qt::AlignLeft;
            const double width = widths[column] - 2 * cellPadding;
            Strips& lines = columns.emplace_back(linesOf(text(cells[column]), style, left, width));
            if (lines.size() > maxLines) {
                lines.resize(maxLines - 1);
                append(lines, linesOf("…", style, left, width));
            }
        }

        const Strips lines = besideEachOther(columns);
        const double height =
            (lines.empty() ? 0 : lines.front().height * static_cast<double>(lines.size())) + cellPadding;
        return {height, [lines, height, type](QPainter& painter) {
                    const Theme& theme = Theme::light();
                    if (type != RowType::Plain)
                        painter.fillRect(QRectF(0, 0, paper::textWidth, height),
                                         type == RowType::Header ? theme.panel : theme.tinted(theme.fault, 0.12F));
                    painter.fillRect(QRectF(0, height - 2, paper::textWidth, 2), Theme::light().rule);
                    painter.translate(0, cellPadding / 2);
                    for (const Strip& line : lines) {
                        line.draw(painter);
                        painter.translate(0, line.height);
                    }
                }};
    }

    const document::Wording& m_wording;
};

} // namespace

std::vector<Strip> stripsOf(const document::Document& report, const document::Wording& wording,
                            const Progress& progress)
{
    const StripMaker maker(wording);
    Strips strips = maker.head(report);
    for (const document::Block& block : report.blocks) {
        progress.throwIfCancelled();
        std::ranges::move(std::visit(maker, block), std::back_inserter(strips));
    }
    return strips;
}

} // namespace faultline::widgets

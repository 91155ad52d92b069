#include "widgets/kit/document_view.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <QUrl>

namespace faultline::widgets {

namespace {

QString anchorOfBlock(std::size_t index)
{
    return QString("block%1").arg(index);
}

/// Writes the subset of HTML that Qt shows, in which only tables can draw a box.
class RichTextWriter {
public:
    RichTextWriter(const Theme& theme, std::vector<document::Span>& links) : m_theme(theme), m_links(links) {}

    QString write(const document::Document& document)
    {
        m_links.clear();
        QString html;
        for (const document::Block& block : document.blocks) {
            html += std::visit(*this, block);
            m_followsHeading = std::holds_alternative<document::Heading>(block);
            ++m_index;
        }
        return html;
    }

    QString operator()(const document::Heading& heading)
    {
        const QString words = text(heading.text);
        if (words.isEmpty())
            return {};
        if (heading.tone == document::Tone::Neutral)
            return "<h3>" + words + "</h3>";
        return QString("<h3 style='color:%1'>%2</h3>").arg(m_theme.colourOf(heading.tone).name(), words);
    }

    QString operator()(const document::Paragraph& paragraph)
    {
        const QString words = text(paragraph.text);
        if (words.isEmpty())
            return {};
        return QString("<p class='%1' style='margin:%2px 0 0 0'>%3</p>")
            .arg(paragraph.isDim ? "dim" : "", marginAbove(8), words);
    }

    QString operator()(const document::Card& card)
    {
        const QColor edge = card.colour ? QColor(*card.colour) : m_theme.colourOf(card.tone);
        const QString anchor = QString("<a name='%1'></a>").arg(anchorOfBlock(m_index));
        QString cell;
        switch (card.type) {
        case document::Card::Type::Conclusion:
            cell = QString("<td bgcolor='%1' style='padding:14px'>%2%3</td>")
                       .arg(m_theme.tinted(edge, 0.09F).name(), anchor, conclusionBody(card));
            break;
        case document::Card::Type::Item:
            cell = QString("<td style='padding-left:10px'>%1%2</td>").arg(anchor, smallCardBody(card));
            break;
        case document::Card::Type::Note:
            cell = QString("<td bgcolor='%1' style='padding:6px 10px'>%2%3</td>")
                       .arg(m_theme.tinted(edge, 0.12F).name(), anchor, smallCardBody(card));
            break;
        }
        return QString("<table width='100%' cellspacing='0' style='margin-top:%1px'><tr><td width='4' "
                       "bgcolor='%2'></td>%3</tr></table>")
            .arg(m_index == 0 ? "0" : "10", edge.name(), cell);
    }

    QString operator()(const document::FactList& list) { return factTable(list.facts, marginAbove(14)); }

    QString operator()(const document::BulletList& list)
    {
        QString rows;
        for (std::size_t index = 0; index < list.items.size(); ++index) {
            const QString bullet = list.isNumbered ? QString::number(index + 1) + '.' : QString("•");
            rows += QString("<tr><td class='dim' style='padding-right:8px; white-space:nowrap'>%1</td><td "
                            "width='100%'>%2</td></tr>")
                        .arg(bullet, text(list.items[index]));
        }
        return "<table cellspacing='0'>" + rows + "</table>";
    }

    QString operator()(const document::Excerpt& excerpt)
    {
        const QString place =
            span(excerpt.link ? document::linkTo(*excerpt.link, excerpt.place) : document::dim(excerpt.place));
        const QString code = span({.words = excerpt.text, .style = document::Span::Style::Code});
        return QString("<table width='100%' cellspacing='0' style='margin-top:6px'><tr><td bgcolor='%1' "
                       "style='padding:7px'>%2<br>%3</td></tr></table>")
            .arg(m_theme.panel.name(), place, code);
    }

    QString operator()(const Grid& grid) const
    {
        QString rows = QString("<tr bgcolor='%1'>").arg(m_theme.panel.name());
        for (const Message& title : grid.titles)
            rows += "<td class='dim' style='padding:2px 9px; white-space:pre'>" + words(title) + "</td>";
        rows += "</tr>";
        const QString markedRow = QString("<tr bgcolor='%1'>").arg(m_theme.tinted(m_theme.fault, 0.12F).name());
        for (std::size_t row = 0; row < grid.rows.size(); ++row) {
            rows += grid.markedRows.contains(row) ? markedRow : QString("<tr>");
            for (std::size_t column = 0; column < grid.titles.size(); ++column)
                rows += gridCell(grid.rows[row][column], grid.isNumeric[column]);
            rows += "</tr>";
        }
        QString html = "<table cellspacing='0' style='margin-top:4px'>" + rows + "</table>";
        if (!grid.notes.empty())
            html += "<p class='dim'>" + words(joined(grid.notes, " ")) + "</p>";
        return html;
    }

    QString operator()(const document::TileMap& map) const
    {
        constexpr std::size_t tilesPerLine = 25;
        QString rows;
        for (const document::TileMap::Row& row : map.rows) {
            QString tiles;
            for (std::size_t index = 0; index < row.numbers.size(); ++index) {
                if (index > 0 && index % tilesPerLine == 0)
                    tiles += "</tr><tr>";
                if (index > 0 && row.isChain)
                    tiles += "<td align='center' valign='middle' width='22'>→</td>";
                tiles += tile(row, row.numbers[index]);
            }
            rows += factRow(toQString(row.label), "<table cellspacing='2'><tr>" + tiles + "</tr></table>");
        }
        return "<table cellspacing='0'>" + rows + "</table>";
    }

    QString operator()(const document::Figure& /*figure*/) const { return {}; }

    QString operator()(const document::KeyFigures& row) { return factTable(row.asFacts(), marginAbove(14)); }

    QString operator()(const document::Tags& row)
    {
        return (*this)(document::Paragraph{.text = joined(row.tags, " · "), .isDim = true});
    }

private:
    static QString words(const Message& message) { return escaped(toQString(message)); }

    static QString gridCell(const Message& cell, bool isNumeric)
    {
        constexpr qsizetype longestUnbroken = 60;
        const QString content = words(cell);
        return QString("<td style='padding:2px 9px; white-space:%1' align='%2'>%3</td>")
            .arg(content.size() > longestUnbroken ? "pre-wrap" : "pre", isNumeric ? "right" : "left", content);
    }

    QString tile(const document::TileMap::Row& row, std::int64_t number) const
    {
        const QString pattern =
            "<td width='26' align='center' bgcolor='%1' style='color:%2; padding:3px 0; white-space:pre'>%3</td>";
        const auto tone = row.tones.find(number);
        if (tone == row.tones.end())
            return pattern.arg(m_theme.panel.name(), m_theme.dimText.name(), QString::number(number));
        const QColor fill = m_theme.colourOf(tone->second);
        constexpr int middleGrey = 135;
        return pattern.arg(fill.name(), qGray(fill.rgb()) > middleGrey ? "black" : "white",
                           QString("<b>%1</b>").arg(number));
    }

    /// A heading brings its own space.
    QString marginAbove(int pixels) const { return QString::number(m_followsHeading || m_index == 0 ? 0 : pixels); }

    QString span(const document::Span& part)
    {
        if (part.link || part.action) {
            m_links.push_back(part);
            return QString("<a href='link:%1'>%2</a>").arg(QString::number(m_links.size() - 1), words(part.words));
        }
        switch (part.style) {
        case document::Span::Style::Dim:
            return "<span class='dim'>" + words(part.words) + "</span>";
        case document::Span::Style::Code:
            return "<span class='code'>" + words(part.words) + "</span>";
        case document::Span::Style::Plain:
            break;
        }
        return words(part.words);
    }

    /// With `isTitle`, the plain words are bold.
    QString text(const document::Text& content, bool isTitle = false)
    {
        QString html;
        for (const document::Span& part : content.spans) {
            if (!part.isShownIn(document::Medium::Window) || part.words.empty())
                continue;
            const bool isClickable = part.link || part.action;
            if (isClickable && part.only)
                html += (html.isEmpty() ? "<nobr>" : " &nbsp;<nobr>") + span(part) + "</nobr>";
            else if (isTitle && !isClickable && part.style == document::Span::Style::Plain)
                html += "<b>" + span(part) + "</b>";
            else
                html += span(part);
        }
        return html;
    }

    QString factTable(const std::vector<document::Fact>& facts, const QString& margin)
    {
        QString rows;
        for (const document::Fact& fact : facts) {
            if (const QString value = text(fact.value); !value.isEmpty())
                rows += factRow(toQString(fact.label), value);
        }
        if (rows.isEmpty())
            return {};
        return QString("<table cellspacing='0' style='margin-top:%1px'>%2</table>").arg(margin, rows);
    }

    QString conclusionBody(const document::Card& card)
    {
        const auto paragraph = [](const QString& html) {
            return html.isEmpty() ? html : "<p style='margin:6px 0 0 0'>" + html + "</p>";
        };
        QString html = "<span style='font-size:x-large; font-weight:600'>" + text(card.title) + "</span>";
        html += paragraph(words(card.text));
        html += factTable(card.allFacts(), "6");
        return html + paragraph(text(card.footer));
    }

    QString smallCardBody(const document::Card& card)
    {
        QStringList lines = {text(card.title, true)};
        if (!card.text.empty())
            lines << "<span style='white-space:pre-wrap'>" + words(card.text) + "</span>";
        lines.removeAll(QString());
        const QString facts = factTable(card.allFacts(), "4");
        const QString footer = text(card.footer);
        const bool needsBreak = facts.isEmpty() && !lines.isEmpty() && !footer.isEmpty();
        return lines.join("<br>") + facts + (needsBreak ? "<br>" : "") + footer;
    }

    const Theme& m_theme;
    std::vector<document::Span>& m_links;
    std::size_t m_index = 0; ///< Of the block that is being written.
    bool m_followsHeading = false;
};

} // namespace

DocumentView::DocumentView(int margin, QWidget* parent) : RichText(margin, parent)
{
    connect(this, &QTextBrowser::anchorClicked, this, &DocumentView::follow);
    setContent({});
}

void DocumentView::setContent(document::Document content)
{
    m_content = std::move(content);
    setWriter([this](const Theme& theme) { return RichTextWriter(theme, m_links).write(m_content); });
}

void DocumentView::updateContent(document::Document content)
{
    m_content = std::move(content);
    refresh();
}

void DocumentView::scrollTo(const Location& subject)
{
    for (std::size_t index = 0; index < m_content.blocks.size(); ++index) {
        const auto* card = std::get_if<document::Card>(&m_content.blocks[index]);
        if (card && card->subject == subject) {
            scrollToAnchor(anchorOfBlock(index));
            return;
        }
    }
}

void DocumentView::follow(const QUrl& address)
{
    // A copy, since a receiver may show something else.
    const document::Span clicked = m_links.at(address.path().toULongLong());
    if (clicked.link)
        emit linkClicked(*clicked.link);
    else if (clicked.action)
        emit actionClicked(*clicked.action);
}

} // namespace faultline::widgets

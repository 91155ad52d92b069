#include "core/document/html_writer.h"

#include "resources/resource_text.h"

#include <fmt/format.h>

namespace faultline::document {

namespace {

constexpr const char* htmlPage = R"(<!DOCTYPE html>
<html lang="{5}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{0}</title>
<style>
{1}</style>
</head>
<body>
<header>
<h1>{0}</h1>
<p class="dim">{2}</p>
<nav>{3}</nav>
</header>
<main>
{4}</main>
</body>
</html>
)";

std::string htmlText(std::string_view text)
{
    std::string result;
    for (const char character : text) {
        switch (character) {
        case '&':
            result += "&amp;";
            break;
        case '<':
            result += "&lt;";
            break;
        case '>':
            result += "&gt;";
            break;
        case '"':
            result += "&quot;";
            break;
        default:
            result += character;
        }
    }
    return result;
}

const char* classOfCell(bool isNumeric, const std::string& cell)
{
    constexpr std::size_t longestUnbroken = 24;
    if (isNumeric)
        return R"( class="number")";
    return cell.size() > longestUnbroken ? R"( class="long")" : "";
}

class HtmlWriter {
public:
    HtmlWriter(const Wording& wording, const PictureLinker& link) : m_wording(wording), m_link(link) {}

    std::string write(const Document& document)
    {
        const std::string title = text(document.title);
        std::string body;
        for (const Block& block : document.blocks)
            body += std::visit(*this, block) + '\n';
        return fmt::format(htmlPage, title, resourceText("report.css"), text(document.subtitle),
                           fmt::join(m_contents, "\n"), body, text(msg("en-US")));
    }

    std::string operator()(const Heading& heading)
    {
        if (text(heading.text).empty())
            return {};
        if (heading.level > 1)
            return fmt::format("<h{0}>{1}</h{0}>", heading.level + 1, text(heading.text));

        m_contents.push_back(fmt::format(R"(<a href="#s{}">{}</a>)", m_contents.size() + 1, text(heading.text)));
        return fmt::format(R"(<h2 id="s{}">{}</h2>)", m_contents.size(), text(heading.text));
    }

    std::string operator()(const Paragraph& paragraph) const
    {
        return line(paragraph.text, paragraph.isDim ? "dim" : "text");
    }

    std::string operator()(const Card& card) const
    {
        std::string words = line(card.title, "title") + line(card.text, "text") + (*this)(FactList{card.facts});
        for (const Text& symptom : card.symptoms)
            words += line(symptom, "symptom");
        words += line(card.fix, "fix") + line(card.footer, "dim");

        const std::string gain = card.gain.value.empty() ? "" : tile(card.gain, "gain");
        return fmt::format(
            R"(<section class="card" style="border-left-color:#{:06x}">{}<div class="words">{}</div>{}</section>)",
            card.edgeOnPaper() & 0xffffff, gain, words, picture(card.bars));
    }

    std::string operator()(const KeyFigures& row) const
    {
        std::string tiles;
        for (const KeyFigure& figure : row.figures)
            tiles += tile(figure, "figure");
        return R"(<div class="figures">)" + tiles + "</div>";
    }

    std::string operator()(const Tags& row) const
    {
        std::string tags;
        for (const Message& tag : row.tags)
            tags += "<span>" + text(tag) + "</span>\n";
        return R"(<div class="tags">)" + tags + "</div>";
    }

    std::string operator()(const FactList& list) const
    {
        std::string rows;
        for (const Fact& fact : list.facts)
            rows += fmt::format("<dt>{}</dt><dd>{}</dd>\n", text(fact.label), text(fact.value));
        return rows.empty() ? rows : "<dl>\n" + rows + "</dl>";
    }

    std::string operator()(const BulletList& list) const
    {
        std::string items;
        for (const Text& item : list.items)
            items += "<li>" + text(item) + "</li>\n";
        return fmt::format("<{0}>\n{1}</{0}>", list.isNumbered ? "ol" : "ul", items);
    }

    std::string operator()(const Excerpt& excerpt) const
    {
        return fmt::format(R"(<div class="excerpt">{}<pre>{}</pre></div>)", line(excerpt.place, "dim"),
                           text(excerpt.text));
    }

    std::string operator()(const Grid& grid) const
    {
        std::string rows;
        for (std::size_t row = 0; row < grid.rows.size(); ++row)
            rows += (grid.markedRows.contains(row) ? R"(<tr class="marked">)" : "<tr>") +
                    cellsOf(grid, grid.rows[row], "td") + "</tr>\n";
        return fmt::format(
            "<div class=\"table\"><table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>{}",
            cellsOf(grid, grid.titles, "th"), rows, line(joined(grid.notes, " "), "dim"));
    }

    std::string operator()(const TileMap& map) const
    {
        std::string rows;
        for (const TileMap::Row& row : map.rows) {
            std::string tiles;
            for (const std::int64_t number : row.numbers) {
                if (row.isChain && !tiles.empty())
                    tiles += " → ";
                if (const auto tone = row.tones.find(number); tone != row.tones.end())
                    tiles +=
                        fmt::format(R"(<b style="background:#{:06x}">{}</b>)", lightColourOf(tone->second), number);
                else
                    tiles += fmt::format("<span>{}</span>", number);
            }
            rows += fmt::format("<dt>{}</dt><dd class=\"tiles\">{}</dd>\n", text(row.label), tiles);
        }
        return "<dl>\n" + rows + "</dl>";
    }

    std::string operator()(const Figure& figure) const
    {
        const auto* drawing = std::get_if<Drawing>(&figure.subject);
        if (!drawing)
            return {};
        return fmt::format(
            R"(<figure><img alt="{0}" width="{1}" height="{2}" src="{3}"><figcaption>{0}</figcaption></figure>)",
            text(figure.caption), drawing->width, drawing->height, m_link(*drawing));
    }

private:
    std::string text(const Message& message) const { return htmlText(m_wording(message)); }

    std::string text(const Text& content) const { return text(content.wordsIn(Medium::Report)); }

    std::string line(const Text& content, std::string_view style) const
    {
        const std::string words = text(content);
        return words.empty() ? words : fmt::format(R"(<p class="{}">{}</p>)", style, words);
    }

    std::string tile(const KeyFigure& figure, std::string_view style) const
    {
        return fmt::format(R"(<div class="{}" title="{}">{}{}{}{}</div>)", style, text(figure.definition),
                           line(figure.name, "dim"), line(figure.value, "value"), line(figure.caption, "dim"),
                           line(figure.caveat, "caveat"));
    }

    std::string picture(const std::vector<EvidenceBar>& bars) const
    {
        constexpr double longestPixels = 110;
        std::string rows;
        for (const EvidenceBar& bar : bars) {
            rows += line(bar.label, "dim");
            rows += fmt::format(R"(<p class="bar"><i style="width:{:.0f}px;background:#{:06x};opacity:{}"></i>{}</p>)",
                                longestPixels * bar.value / longestBarOf(bars), lightColourOf(bar.tone),
                                bar.isReference ? 0.5 : 1.0, text(bar.text));
        }
        return rows.empty() ? rows : R"(<div class="bars">)" + rows + "</div>";
    }

    std::string cellsOf(const Grid& grid, const std::vector<Message>& cells, std::string_view tag) const
    {
        std::string row;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string cell = text(cells[column]);
            row += fmt::format("<{0}{1}>{2}</{0}>", tag, classOfCell(grid.isNumeric[column], cell), cell);
        }
        return row;
    }

    const Wording& m_wording;
    const PictureLinker& m_link;
    std::vector<std::string> m_contents;
};

} // namespace

std::string htmlOf(const Document& document, const Wording& wording, const PictureLinker& link)
{
    return HtmlWriter(wording, link).write(document);
}

} // namespace faultline::document

#include "core/workspace/report/html_writer.h"

#include "resources/resource_text.h"

#include <fmt/format.h>

namespace faultline {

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
    constexpr std::string_view special = "&<>\"";
    constexpr std::array entities = {"&amp;", "&lt;", "&gt;", "&quot;"};
    std::string result;
    for (const char character : text) {
        if (const std::size_t which = special.find(character); which != std::string_view::npos)
            result += entities.at(which);
        else
            result += character;
    }
    return result;
}

class HtmlWriter {
public:
    HtmlWriter(const Wording& wording, const PictureLinker& link) : m_wording(wording), m_link(link) {}

    std::string write(const Report& report)
    {
        const std::string title = text(report.title);
        std::string body;
        for (const Block& block : report.blocks)
            body += std::visit(*this, block) + '\n';
        return fmt::format(htmlPage, title, resourceText("report.css"), text(report.subtitle),
                           fmt::join(m_contents, "\n"), body, text(msg("en-US")));
    }

    std::string operator()(const Heading& heading)
    {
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
        return fmt::format(
            R"(<section class="card" style="border-color:#{0:06x};background:#{0:06x}12">{1}{2}{3}{4}</section>)",
            card.colour & 0xffffff, line(card.title, "title"), line(card.text, "text"), (*this)(FactList{card.facts}),
            line(card.footer, "dim"));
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
        for (const Message& item : list.items)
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
        for (const std::vector<Message>& row : grid.rows)
            rows += rowOf(grid, row, "td");
        return fmt::format("<div class=\"table\"><table>\n<thead>{}</thead>\n<tbody>\n{}</tbody></table></div>{}",
                           rowOf(grid, grid.titles, "th"), rows, line(joined(grid.notes, " "), "dim"));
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

    std::string line(const Message& message, std::string_view style) const
    {
        return message.empty() ? "" : fmt::format(R"(<p class="{}">{}</p>)", style, text(message));
    }

    std::string rowOf(const Grid& grid, const std::vector<Message>& cells, std::string_view tag) const
    {
        constexpr std::size_t longestUnbroken = 24;
        std::string row = "<tr>";
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string cell = text(cells[column]);
            const char* style = grid.isNumeric[column]          ? R"( class="number")"
                                : cell.size() > longestUnbroken ? R"( class="long")"
                                                                : "";
            row += fmt::format("<{0}{1}>{2}</{0}>", tag, style, cell);
        }
        return row + "</tr>\n";
    }

    const Wording& m_wording;
    const PictureLinker& m_link;
    std::vector<std::string> m_contents;
};

} // namespace

std::string htmlOf(const Report& report, const Wording& wording, const PictureLinker& link)
{
    return HtmlWriter(wording, link).write(report);
}

} // namespace faultline

#include "core/document/markdown_writer.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <cctype>

namespace faultline::document {

namespace {

bool isAlphanumeric(std::string_view text, std::size_t place)
{
    return place < text.size() && std::isalnum(static_cast<unsigned char>(text[place])) != 0;
}

/// Only what could act is escaped, since people also read the source.
bool needsBackslash(std::string_view text, std::size_t place)
{
    const char character = text[place];
    switch (character) {
    case '_':
        return !isAlphanumeric(text, place - 1) || !isAlphanumeric(text, place + 1);
    case '(':
        return place > 0 && text[place - 1] == ']';
    case '+':
    case '-':
    case '=':
        return place == 0;
    case '.':
    case ')': // After a number at the start, as in a list.
        return place > 0 && text.find_first_not_of("0123456789") == place && !isAlphanumeric(text, place + 1);
    default:
        return contains("\\`*[]|~#$", text.substr(place, 1));
    }
}

/// On one line of the source, so that it also fits into a table.
std::string markdownText(std::string_view text)
{
    text = trimmed(text);
    std::string result;
    for (std::size_t place = 0; place < text.size(); ++place) {
        switch (text[place]) {
        case '<':
            result += "&lt;";
            break;
        case '>':
            result += "&gt;";
            break;
        case '&':
            result += "&amp;";
            break;
        case '\n':
            result += "<br>";
            break;
        default:
            result.append(needsBackslash(text, place) ? "\\" : "").push_back(text[place]);
        }
    }
    return result;
}

class MarkdownWriter {
public:
    MarkdownWriter(const Wording& wording, const PictureLinker& link) : m_wording(wording), m_link(link) {}

    std::string write(const Document& document)
    {
        if (!document.title.empty())
            addParagraph("# " + text(document.title));
        addParagraph(text(document.subtitle));
        for (const Block& block : document.blocks)
            std::visit(*this, block);
        return m_out;
    }

    void operator()(const Heading& heading)
    {
        if (const std::string words = text(heading.text); !words.empty())
            addParagraph(std::string(static_cast<std::size_t>(heading.level) + 1, '#') + ' ' + words);
    }

    void operator()(const Paragraph& paragraph) { addParagraph(text(paragraph.text)); }

    void operator()(const Card& card)
    {
        const std::string title = text(card.title);
        std::vector<std::string> parts = {title.empty() ? "" : "**" + title + "**", text(card.text),
                                          factLines(card.allFacts(), "\n> "), text(card.footer)};
        std::erase(parts, "");
        addParagraph(fmt::format("> {}", fmt::join(parts, "\n>\n> ")));
    }

    void operator()(const FactList& list) { addParagraph(factLines(list.facts, "\n")); }

    void operator()(const BulletList& list)
    {
        std::vector<std::string> lines;
        for (const Text& item : list.items)
            lines.push_back((list.isNumbered ? fmt::format("{}. ", lines.size() + 1) : "- ") + text(item));
        addParagraph(fmt::to_string(fmt::join(lines, "\n")));
    }

    void operator()(const Excerpt& excerpt)
    {
        const std::string code = m_wording(excerpt.text);
        std::string fence = "```";
        while (contains(code, fence))
            fence += fence;
        addParagraph(text(excerpt.place));
        addParagraph(fmt::format("{0}text\n{1}\n{0}", fence, code));
    }

    void operator()(const Grid& grid)
    {
        std::string table = rowOf(grid.titles) + "\n|";
        for (const bool isNumeric : grid.isNumeric)
            table += isNumeric ? " --: |" : " --- |";
        for (const std::vector<Message>& row : grid.rows)
            table += '\n' + rowOf(row);
        addParagraph(table);
        addParagraph(text(joined(grid.notes, " ")));
    }

    void operator()(const TileMap& /*map*/) {}

    void operator()(const KeyFigures& row) { (*this)(FactList{row.asFacts()}); }

    void operator()(const Tags& row) { addParagraph(text(joined(row.tags, " · "))); }

    void operator()(const Figure& figure)
    {
        const std::string caption = text(figure.caption);
        if (const auto* drawing = std::get_if<Drawing>(&figure.subject); drawing && m_link) {
            addParagraph(fmt::format("![]({})", m_link(*drawing)));
            addParagraph(caption);
        }
    }

private:
    std::string text(const Message& message) const { return markdownText(m_wording(message)); }

    std::string text(const Text& content) const { return text(content.wordsIn(Medium::Report)); }

    std::string factLines(const std::vector<Fact>& facts, std::string_view separator) const
    {
        std::vector<std::string> lines;
        for (const Fact& fact : facts)
            lines.push_back(fmt::format("- **{}**: {}", text(fact.label), text(fact.value)));
        return fmt::to_string(fmt::join(lines, separator));
    }

    std::string rowOf(const std::vector<Message>& cells) const
    {
        std::string row = "|";
        for (const Message& cell : cells)
            row += ' ' + text(cell) + " |";
        return row;
    }

    void addParagraph(const std::string& paragraph)
    {
        if (!paragraph.empty())
            m_out += (m_out.empty() ? "" : "\n") + paragraph + '\n';
    }

    const Wording& m_wording;
    const PictureLinker& m_link;
    std::string m_out;
};

} // namespace

std::string markdownOf(const Document& document, const Wording& wording, const PictureLinker& link)
{
    return MarkdownWriter(wording, link).write(document);
}

} // namespace faultline::document

#include "core/document/terminal_writer.h"

#include "core/base/terminal_text.h"
#include "core/base/text.h"
#include "core/document/aligned_columns.h"

#include <utility>

namespace faultline::document {

namespace {

/// What follows a conclusion belongs to it, and is indented.
class TerminalWriter {
public:
    TerminalWriter(const Message::Translator& translate, std::ostream& out) : m_translate(translate), m_out(out) {}

    void write(const Document& document)
    {
        for (const Block& block : document.blocks) {
            std::visit(*this, block);
            m_followsTable = std::holds_alternative<Grid>(block);
        }
    }

    void operator()(const Heading& heading)
    {
        if (heading.level < 3)
            m_indent.clear();
        if (const std::string words = oneLine(heading.text); !words.empty()) {
            writeGap();
            writeLine(m_indent, words);
        }
    }

    void operator()(const Paragraph& paragraph) { writeLine(m_indent, oneLine(paragraph.text)); }

    void operator()(const Card& card)
    {
        constexpr std::size_t labelWidth = 12;
        const std::string indent = card.type == Card::Type::Item ? "   " : "  ";
        writeGap();
        writeLine("", oneLine(card.title));
        forEachLine(rendered(card.text), [&](std::string_view line) { writeLine(indent, printable(line)); });
        for (const Fact& fact : card.allFacts())
            writeFact(indent, padded(oneLine(msg("%1:").with(fact.label)), labelWidth), fact.value);
        writeLine(indent, oneLine(card.footer));
        if (card.type == Card::Type::Conclusion)
            m_indent = indent;
    }

    void operator()(const FactList& list)
    {
        constexpr std::size_t labelWidth = 20;
        if (std::exchange(m_followsList, false))
            writeGap();
        for (const Fact& fact : list.facts)
            writeFact(m_indent, padded(oneLine(fact.label), labelWidth), fact.value);
    }

    void operator()(const BulletList& list)
    {
        for (std::size_t index = 0; index < list.items.size(); ++index) {
            const std::string bullet = list.isNumbered ? std::to_string(index + 1) + ". " : "- ";
            writeLine("  ", bullet + oneLine(list.items[index]));
        }
        m_followsList = true;
    }

    void operator()(const Excerpt& excerpt)
    {
        writeLine(m_indent, oneLine(excerpt.fullPlace.empty() ? excerpt.place : excerpt.fullPlace));
        forEachLine(rendered(excerpt.text),
                    [&](std::string_view line) { writeLine(m_indent + "  ", printable(line)); });
    }

    void operator()(const Grid& grid)
    {
        if (m_followsTable)
            writeGap();
        AlignedColumns columns(grid.titles.size());
        for (std::size_t column = 0; column < grid.titles.size(); ++column) {
            if (grid.isNumeric[column])
                columns.alignRight(column);
        }
        columns.addRow(cellsOf(grid.titles));
        for (const std::vector<Message>& row : grid.rows)
            columns.addRow(cellsOf(row));
        columns.flush(m_out, m_indent);
        m_hasWritten = true;
        for (const Message& note : grid.notes)
            writeLine(m_indent, oneLine(note));
    }

    void operator()(const TileMap& /*map*/) {}

    void operator()(const Figure& /*figure*/) {}

    void operator()(const KeyFigures& row) { (*this)(FactList{row.asFacts()}); }

    void operator()(const Tags& row) { (*this)(Paragraph{joined(row.tags, " · ")}); }

private:
    std::string rendered(const Text& text) const
    {
        const Message words = text.wordsIn(Medium::Terminal);
        return m_translate ? words.render(m_translate) : words.english();
    }

    std::string oneLine(const Text& text) const { return printable(rendered(text)); }

    std::vector<std::string> cellsOf(const std::vector<Message>& row) const
    {
        std::vector<std::string> cells;
        cells.reserve(row.size());
        for (const Message& cell : row)
            cells.push_back(oneLine(cell));
        return cells;
    }

    /// Further lines of the value stand under its first.
    void writeFact(const std::string& indent, std::string label, const Text& value)
    {
        forEachLine(rendered(value), [&](std::string_view line) {
            writeLine(indent, label + printable(line));
            label.assign(displayWidth(label), ' ');
        });
    }

    void writeLine(std::string_view indent, const std::string& line)
    {
        if (line.empty())
            return;
        m_out << indent << line << '\n';
        m_hasWritten = true;
        m_followsList = false;
    }

    void writeGap()
    {
        if (m_hasWritten)
            m_out << '\n';
    }

    const Message::Translator& m_translate;
    std::ostream& m_out;
    std::string m_indent;
    bool m_hasWritten = false;
    bool m_followsList = false;
    bool m_followsTable = false;
};

} // namespace

void writeToTerminal(const Document& document, const Message::Translator& translate, std::ostream& out)
{
    TerminalWriter(translate, out).write(document);
}

} // namespace faultline::document

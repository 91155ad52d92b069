#include "core/document/html_writer.h"
#include "core/document/markdown_writer.h"
#include "core/document/terminal_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/sample_document.h"

#include <sstream>

namespace faultline {

namespace {

std::string inTerminal(const Document& document)
{
    std::ostringstream out;
    writeToTerminal(document, {}, out);
    return out.str();
}

std::string inHtml(const Document& document)
{
    return htmlOf(document, Wording(), {});
}

TEST(Writers, AgreeOnTheWordsOfADocumentAndTheirOrder)
{
    const SampleDocument sample;
    EXPECT_EQ(sample.wordsIn(inTerminal(sample.document)), sample.words);
    EXPECT_EQ(sample.wordsIn(inHtml(sample.document)), sample.words);
    EXPECT_EQ(sample.wordsIn(markdownOf(sample.document, Wording())), sample.words);
}

TEST(Writers, TakeNoTextForMarkup)
{
    SampleDocument sample(" <img src=x> [a](b) **c** | \x1b[31m\x07");
    EXPECT_THAT(inTerminal(sample.document),
                AllOf(HasSubstr("<img src=x>"), Not(HasSubstr("\x1b")), Not(HasSubstr("\x07"))));
    EXPECT_THAT(inHtml(sample.document),
                AllOf(HasSubstr("&lt;img src=x&gt;"), Not(HasSubstr("<img")), Not(HasSubstr("\x1b"))));

    // Inside a fence, Markdown takes everything as it is.
    std::erase_if(sample.document.blocks, [](const Block& block) { return std::holds_alternative<Excerpt>(block); });
    EXPECT_THAT(markdownOf(sample.document, Wording()),
                AllOf(Not(HasSubstr("<img")), Not(HasSubstr("[a](b)")), Not(HasSubstr("**c**")), HasSubstr("\\|")));
}

TEST(Writers, LeaveOutWhatIsMeantForAnotherMedium)
{
    Document document;
    document.add(Heading{.text = {onlyIn(Medium::Window, verbatim("windowed"))}, .level = 3});
    document.add(
        Paragraph{.text = {onlyIn(Medium::Terminal, verbatim("typed")), onlyIn(Medium::Report, verbatim("printed")),
                           button(verbatim("clicked"), Action())}});

    EXPECT_EQ(inTerminal(document), "typed\n");
    EXPECT_EQ(markdownOf(document, Wording()), "printed\n");
    EXPECT_THAT(inHtml(document), AllOf(HasSubstr("printed"), Not(HasSubstr("clicked")), Not(HasSubstr("<h4>"))));
}

TEST(Writers, TheTerminalLinesUpFactsAndColumns)
{
    Document document;
    document.add(Card{.title = verbatim("Verdict")});
    document.add(FactList{{{verbatim("Stack"), verbatim("inner\nouter")}}});
    document.addTable(gridOf({{{"name", verbatim("名字")}, {"count", verbatim("N")}}, {{{"a", std::int64_t{100}}}}}));

    EXPECT_EQ(inTerminal(document), "Verdict\n"
                                    "  Stack               inner\n"
                                    "                      outer\n"
                                    "  名字    N\n"
                                    "  a     100\n");
}

TEST(Writers, AWideTableIsSplitAndEachPartNamesItsRows)
{
    Grid grid{.rows = {{}, {}}, .notes = {verbatim("note")}, .markedRows = {1}};
    for (int column = 0; column < 15; ++column) {
        grid.titles.push_back(verbatim(std::to_string(column)));
        grid.isNumeric.push_back(false);
        grid.rows[0].push_back(verbatim("a"));
        grid.rows[1].push_back(verbatim("b"));
    }
    Document document{.blocks = {grid}};
    document.splitWideTables();

    ASSERT_THAT(document.blocks, SizeIs(2));
    const Grid& first = std::get<Grid>(document.blocks[0]);
    const Grid& second = std::get<Grid>(document.blocks[1]);
    EXPECT_EQ(joined(first.titles, "|").english(), "0|1|2|3|4|5|6|7");
    EXPECT_EQ(joined(second.titles, "|").english(), "0|8|9|10|11|12|13|14");
    EXPECT_THAT(first.notes, IsEmpty());
    EXPECT_THAT(second.notes, SizeIs(1));
    EXPECT_THAT(second.markedRows, ElementsAre(1U));
}

} // namespace

} // namespace faultline

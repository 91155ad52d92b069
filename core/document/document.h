#pragma once

#include "core/base/grid.h"
#include "core/document/figure.h"
#include "core/document/palette.h"
#include "core/document/text.h"

#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace faultline::document {

struct Heading {
    Text text;
    int level = 1; ///< 1 is a section of a report, 2 a subject in it, and 3 a part of that.
    Tone tone = Tone::Neutral;
};

struct Paragraph {
    Text text;
    bool isDim = false;
};

/// One bar of a small picture. The longest bar of the picture has the full length.
struct EvidenceBar {
    Message label;
    double value = 0;
    Message text; ///< The value with its unit.
    Tone tone = Tone::Neutral;
    bool isReference = false; ///< What the others are measured against. It is paler.
};

/// Never 0, so that it can divide.
double longestBarOf(std::span<const EvidenceBar> bars);

/// A large number.
struct KeyFigure {
    Message name;
    Message value; ///< Empty if there is no figure.
    Message caption;
    Message definition;
    Message caveat; ///< Such as that the data is cut short.
    std::optional<Tone> tone;

    Fact asFact() const;
};

struct KeyFigures {
    std::vector<KeyFigure> figures;

    /// For a writer that has no tiles.
    std::vector<Fact> asFacts() const;
};

/// Short facts in one row, such as "8 ranks" and "CANN 8.3".
struct Tags {
    std::vector<Message> tags;
};

/// A box with a coloured edge. Any part may be empty.
struct Card {
    enum class Type : std::uint8_t {
        Conclusion, ///< What a page is about, such as a verdict.
        Item,       ///< One of several, such as a finding.
        Note,
    };

    Type type = Type::Conclusion;
    Tone tone = Tone::Neutral;
    std::optional<std::uint32_t> colour; ///< The user's own, as RGB. It wins over the tone.
    Text title;
    Message text;
    std::vector<Fact> facts;
    Text footer;
    Location subject; ///< Lets the window scroll to it.

    // What the card of a cause has besides.
    KeyFigure gain;
    std::vector<EvidenceBar> bars;
    Message excerpt; ///< A line of a log.
    std::vector<Text> symptoms;
    Message fix;
    std::vector<Span> buttons; ///< Only the window has them.

    /// With the gain, the symptoms and the fix, for a writer that has no other place for them.
    std::vector<Fact> allFacts() const;

    std::uint32_t edgeOnPaper() const { return colour.value_or(lightColourOf(tone)); }
};

struct FactList {
    std::vector<Fact> facts;
};

struct BulletList {
    std::vector<Text> items;
    bool isNumbered = false;
};

/// Lines of a log or of source code.
struct Excerpt {
    Message place;
    Message text;
    Message fullPlace; ///< For a terminal, from which it is pasted into an editor. Empty if `place` will do.
    std::optional<Location> link;
};

/// Rows of numbered boxes, of which some are coloured, such as the cores of a chip. The window and HTML draw it. The
/// other writers leave it out, so it only illustrates what the text says.
struct TileMap {
    struct Row {
        Message label;
        std::vector<std::int64_t> numbers;
        std::map<std::int64_t, Tone> tones;
        bool isChain = false; ///< Arrows lead from each tile to the next.
    };

    std::vector<Row> rows;
};

using Block =
    std::variant<Heading, Paragraph, Card, FactList, BulletList, Excerpt, Grid, TileMap, Figure, KeyFigures, Tags>;

/// What is said about a subject, apart from how it looks. The terminal, the window, HTML, Markdown and PDF each have a
/// writer for it. All its words are text: no writer takes any of them for markup.
struct Document {
    Message title; ///< Only reports have these two.
    Message subtitle;
    std::vector<Block> blocks;

    void add(Block block) { blocks.push_back(std::move(block)); }

    /// Nothing if it has no rows.
    void addTable(Grid grid);
    /// Under a heading of level 3. Nothing if there are no items.
    void addList(const Message& heading, const std::vector<Message>& items, bool isNumbered = false);
    /// Splits each table that is too wide for a page. Its parts repeat the columns that name the rows.
    void splitWideTables();
};

} // namespace faultline::document

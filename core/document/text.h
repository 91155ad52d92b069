#pragma once

#include "core/base/message.h"
#include "core/case/query/location.h"

#include <optional>
#include <string>
#include <vector>

namespace faultline::document {

/// Where a document is read. A report is HTML, Markdown or PDF.
enum class Medium : std::uint8_t { Window, Terminal, Report };

/// Something that the window does for a click, other than going somewhere.
struct Action {
    enum class Type : std::uint8_t { NameHost, WriteNote, EditNote, CopyAsMarkdown, Dismiss, Restore };

    Type type = Type::WriteNote;
    Location subject;    ///< The failure or the finding.
    std::string noteUid; ///< For `EditNote`.

    bool operator==(const Action&) const = default;
};

/// A run of words. Only the window follows links; elsewhere they are plain words.
struct Span {
    enum class Style : std::uint8_t { Plain, Dim, Code };

    Message words;
    Style style = Style::Plain;
    std::optional<Location> link;
    std::optional<Action> action;
    std::optional<Medium> only; ///< For what means nothing elsewhere, such as an option of a command.

    bool isShownIn(Medium medium) const { return !only || only == medium; }
};

Span dim(Message words);
Span linkTo(Location location, Message words);
Span onlyIn(Medium medium, Message words);
/// A link such as "Show in Timeline", which is there only to be clicked.
Span button(Message words, Location location);
Span button(Message words, Action action);

/// A line or a paragraph.
struct Text {
    Text() = default;
    Text(Message words); // NOLINT(google-explicit-constructor): most text is one plain message.

    Text(std::initializer_list<Span> parts) : spans(parts) {}

    void add(Span span) { spans.push_back(std::move(span)); }

    /// The words that are shown there, without styles and links. Empty if there are none.
    Message wordsIn(Medium medium) const;

    std::vector<Span> spans;
};

struct Fact {
    Message label;
    Text value;
};

} // namespace faultline::document

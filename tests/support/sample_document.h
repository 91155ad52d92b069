#pragma once

#include "core/document/document.h"
#include "tests/support/rooms.h"

#include <string>
#include <vector>

namespace faultline {

/// A document with every kind of block that holds words. Each place has `word0`, `word1` and so on in reading order,
/// followed by `tail`.
struct SampleDocument {
    explicit SampleDocument(const std::string& tail = {})
    {
        const auto next = [&] {
            words.push_back("word" + std::to_string(words.size()) + '.');
            return verbatim(words.back() + tail);
        };
        document.add(Heading{.text = next()});
        document.add(Paragraph{.text = {Span{.words = next()}, dim(next()), linkTo({.chip = 7}, next())}});
        for (const Card::Type type : {Card::Type::Conclusion, Card::Type::Item, Card::Type::Note})
            document.add(
                Card{.type = type, .title = next(), .text = next(), .facts = {{next(), next()}}, .footer = next()});
        document.add(FactList{{{next(), {Span{.words = next(), .style = Span::Style::Code}}}}});
        document.add(BulletList{.items = {next(), next()}, .isNumbered = true});
        document.add(Excerpt{.place = next(), .text = next()});
        document.add(Grid{.titles = {next(), next()},
                          .isNumeric = {false, true},
                          .rows = {{next(), next()}},
                          .notes = {next()},
                          .markedRows = {0}});
    }

    /// The words that `written` has in their order, up to the first that it lacks.
    std::vector<std::string> wordsIn(const std::string& written) const
    {
        std::vector<std::string> found;
        std::size_t place = 0;
        for (const std::string& word : words) {
            place = written.find(word, place);
            if (place == std::string::npos)
                break;
            found.push_back(word);
        }
        return found;
    }

    Document document;
    std::vector<std::string> words;
};

} // namespace faultline

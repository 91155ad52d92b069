#pragma once

#include "core/document/document.h"

#include <string>
#include <vector>

namespace faultline::document {

/// One of the things that a case holds of a kind, such as a device of a snapshot.
struct Subject {
    std::int64_t id = 0; ///< From 1.
    Message title;
};

/// The verdict on one subject, and its grounds.
struct Answer {
    struct Finding {
        std::string id;
        Card card; ///< Its tone is `Fault` or `Warning` if it needs a change, and else `Neutral`.
    };

    std::int64_t subject = 0;
    Message verdict;
    KeyFigures figures;
    std::vector<Finding> findings; ///< The weightiest first.
    std::vector<Message> notes;

    void add(std::string id, Card card)
    {
        card.type = Card::Type::Item;
        findings.push_back({.id = std::move(id), .card = std::move(card)});
    }
};

} // namespace faultline::document

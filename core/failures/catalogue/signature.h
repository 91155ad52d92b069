#pragma once

#include "core/base/message.h"
#include "core/failures/logs/dialects.h"
#include "core/failures/verdict/verdict.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace re2 {
class RE2;
}

namespace faultline::failures {

/// What the named groups of a signature's patterns have read from a log.
using LoggedFacts = std::map<std::string, std::string>;

/// A sentence of the catalogue. Where the entry has `{size}`, the pattern has `%1` and `facts` has `size`.
struct CatalogueText {
    std::string pattern;
    std::vector<std::string> facts;

    /// Nothing if the log does not give all of its facts.
    std::optional<Message> filledFrom(const LoggedFacts& logged) const;
};

using Pattern = std::shared_ptr<const re2::RE2>;

/// Lines that must match, and lines that must not.
struct Examples {
    std::vector<std::string> matching;
    std::vector<std::string> others;
};

/// One entry of the catalogue. docs/catalogue.md describes its keys.
struct Signature {
    std::string id;
    std::string kind;  ///< The signatures of one kind in one process are one failure.
    std::string place; ///< `file:line`
    bool isUsers = false;

    std::vector<Dialect> dialects; ///< Empty for all.
    std::vector<Pattern> patterns; ///< A line must match one of them.
    std::vector<Pattern> details;  ///< They read further facts from any line of the same record.
    Examples examples;

    bool isEcho = false;
    std::vector<std::string> echoOf; ///< Kinds. Empty for any failure in the same process or file.

    std::string layer;
    Blame blame = Blame::Undetermined;
    CatalogueText title;
    std::vector<CatalogueText> summaries; ///< The first whose facts are all known counts.
    std::vector<CatalogueText> advice;
    std::vector<CatalogueText> against;

    bool readsDialect(Dialect dialect) const;
};

/// The texts whose facts are all known.
std::vector<Message> filledFrom(const std::vector<CatalogueText>& texts, const LoggedFacts& logged);

} // namespace faultline::failures

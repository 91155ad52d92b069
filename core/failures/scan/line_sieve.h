#pragma once

#include "core/failures/catalogue/catalogue.h"

#include <memory>
#include <string>
#include <vector>

namespace faultline::failures {

/// Whole lines of a log after the quick test.
struct SiftedLines {
    /// A line that deserves a closer look.
    struct Hit {
        std::size_t start = 0;
        bool mayBeReport = false; ///< Part of a message of the runtime or HCCL that has a form.
        bool mayBeError = false;
        bool mayMatchSignature = false;
    };

    std::string text;      ///< With secrets masked.
    std::vector<Hit> hits; ///< In order.
};

/// The one pass that every byte of a log goes through. Nearly all lines end here. Thread-safe.
class LineSieve {
public:
    /// It is costly to build, so it is kept for as long as the catalogue stays the same.
    static std::shared_ptr<const LineSieve> of(const CataloguePointer& catalogue);

    explicit LineSieve(CataloguePointer catalogue);
    ~LineSieve();

    const Catalogue& catalogue() const { return *m_catalogue; }

    SiftedLines sift(std::string lines) const;

private:
    struct Automata;

    bool findHits(SiftedLines& lines) const;

    CataloguePointer m_catalogue;
    std::unique_ptr<const Automata> m_automata;
};

} // namespace faultline::failures

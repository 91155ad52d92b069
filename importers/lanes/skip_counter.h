#pragma once

#include "core/case/model/source.h"

#include <map>

namespace faultline::importers {

/// Counts what a reader leaves out, by reason, with the place of the first.
class SkipCounter {
public:
    void add(const Message& reason, std::int64_t place, std::int64_t count = 1);
    void addAll(const SkipCounter& later);

    /// One warning for each reason. `wording` has places for the count, the reason and the first place.
    void report(const std::string& file, const Message& wording, ImportReport& report) const;

private:
    struct Entry {
        Message reason;
        std::int64_t firstPlace = 0;
        std::int64_t count = 0;
    };

    std::map<std::string, Entry> m_entries; ///< By the reason's pattern.
};

} // namespace faultline::importers

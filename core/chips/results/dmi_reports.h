#pragma once

#include "core/chips/results/found_run.h"

namespace faultline::chips {

/// Reads the text form of `ascend-dmi --dg`, line by line. It goes by words, since pasting may lose the indentation.
class DmiReportReader {
public:
    explicit DmiReportReader(FoundRuns& found) : m_found(found) {}

    void addLine(std::string_view line);
    void finish();

private:
    void addHeading(std::string_view name);
    bool takesStatus(std::string_view word) const;
    void closeItem();

    FoundRuns& m_found;
    bool m_isInReport = false;
    std::optional<Moment> m_time;
    std::string m_summary;
    std::string m_item;
    std::string m_status;
    std::string m_notes;
    std::size_t m_itemCount = 0;
};

} // namespace faultline::chips

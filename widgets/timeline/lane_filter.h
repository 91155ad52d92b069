#pragma once

#include "core/case/file/case.h"
#include "core/performance/lanes/lane_titles.h"

#include <QString>

namespace faultline::widgets {

/// Chooses lanes by the names of their rank, host, layer, group and lane, in any letter case.
///
/// Every word must occur. A number joins the word before it and must end there, so "rank 3" leaves out rank 31.
/// Commas separate alternatives.
class LaneFilter {
public:
    struct Match {
        std::vector<bool> tracks;
        bool hasAny = false;
        bool isWholeCapture = false; ///< Its own names are enough.
    };

    explicit LaneFilter(const QString& text);

    bool isEmpty() const { return m_alternatives.empty(); }

    Match match(const Capture& capture, const performance::CaptureLaneTitles& titles) const;

private:
    std::vector<std::vector<std::string>> m_alternatives;
};

} // namespace faultline::widgets

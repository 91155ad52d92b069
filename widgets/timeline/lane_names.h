#pragma once

#include "core/case/file/case.h"
#include "core/case/model/view_state.h"
#include "widgets/timeline/lane_node.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace faultline::widgets {

/// Translates between the ids of an opened case and names that outlast it: a capture goes by the origin of its source,
/// and a lane by its path.
class LaneNames {
public:
    explicit LaneNames(const Case& source);

    const std::string& originOf(CaptureId capture) const { return m_origins.at(capture); }

    /// Empty for the capture itself.
    std::string pathOf(LaneId lane) const;
    LaneName nameOf(LaneId lane) const;

    std::optional<CaptureId> findCapture(const std::string& origin) const;
    std::optional<LaneId> find(const LaneName& name) const;

    /// In the order of the tracks.
    std::vector<LaneId> findAll(CaptureId capture, const std::vector<std::string>& paths) const;

private:
    const Case& m_case;
    std::map<CaptureId, std::string> m_origins;
    std::map<std::string, CaptureId> m_captures;
};

} // namespace faultline::widgets

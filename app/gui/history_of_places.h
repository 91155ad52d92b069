#pragma once

#include "core/case/query/location.h"

namespace faultline::app {

/// Where the window has been, for Back and Forward.
class HistoryOfPlaces {
public:
    /// The user leaves `here` by a link, a key or the rail.
    void leave(Location here);

    /// Each gives the place to go to, or nothing at the end.
    std::optional<Location> back(Location here) { return turn(m_earlier, m_later, std::move(here)); }

    std::optional<Location> forward(Location here) { return turn(m_later, m_earlier, std::move(here)); }

    void clear();

    bool canGoBack() const { return !m_earlier.empty(); }

    bool canGoForward() const { return !m_later.empty(); }

private:
    static std::optional<Location> turn(std::vector<Location>& from, std::vector<Location>& to, Location here);

    std::vector<Location> m_earlier;
    std::vector<Location> m_later;
};

} // namespace faultline::app

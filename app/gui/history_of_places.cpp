#include "app/gui/history_of_places.h"

namespace faultline::app {

void HistoryOfPlaces::leave(Location here)
{
    constexpr std::size_t maxPlaces = 100;
    m_later.clear();
    if (m_earlier.size() == maxPlaces)
        m_earlier.erase(m_earlier.begin());
    if (m_earlier.empty() || m_earlier.back() != here)
        m_earlier.push_back(std::move(here));
}

void HistoryOfPlaces::clear()
{
    m_earlier.clear();
    m_later.clear();
}

std::optional<Location> HistoryOfPlaces::turn(std::vector<Location>& from, std::vector<Location>& to, Location here)
{
    if (from.empty())
        return std::nullopt;
    to.push_back(std::move(here));
    Location there = std::move(from.back());
    from.pop_back();
    return there;
}

} // namespace faultline::app

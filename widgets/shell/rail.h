#pragma once

#include "core/base/message.h"

#include <QFrame>
#include <QString>

#include <cstdint>
#include <map>

class QToolButton;

namespace faultline::widgets {

enum class RailEntry : std::uint8_t { Overview, Timeline, Speed, Failures, Precision, Compare, Data, Chips, Hosts };

struct RailEntryText {
    RailEntry entry = RailEntry::Overview;
    QString icon;
    Message title;
    Message whatToOpen; ///< For its page while no case is open. Empty if it needs none.
};

/// From top to bottom.
const std::vector<RailEntryText>& railEntries();

class RailButton;

/// The column of icons at the left of the window, under Back and Forward.
class Rail : public QFrame {
    Q_OBJECT

public:
    Rail();

    void setCurrent(RailEntry entry);
    /// One without data is dimmed, but can still be chosen. `count` is shown beside its icon unless it is 0.
    void setState(RailEntry entry, bool hasData, std::size_t count);
    void setHistory(bool canGoBack, bool canGoForward);

signals:
    void chosen(faultline::widgets::RailEntry entry);
    void backWanted();
    void forwardWanted();

private:
    std::map<RailEntry, RailButton*> m_buttons;
    QToolButton* m_back;
    QToolButton* m_forward;
};

} // namespace faultline::widgets

#pragma once

#include "core/case/model/slice.h"
#include "core/document/palette.h"

#include <QColor>
#include <QPixmap>

#include <array>

class QEvent;

namespace faultline::widgets {

/// A quiet frame around coloured data. The colours that have a meaning are those of `document::Tone`.
struct Theme {
    bool isDark = false;
    QColor canvas; ///< Behind cards.
    QColor background;
    QColor panel;
    QColor rule;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor fault;
    QColor warning;
    QColor good;
    QColor slower;
    QColor activity; ///< The bars of collapsed groups.
    QColor sliceText;
    QRgb communication = 0;
    QRgb exposedCommunication = 0;
    QRgb computing = 0;
    QRgb waiting = 0;
    QRgb idle = 0;
    QRgb idleTask = 0;    ///< A task of the device that is no work.
    QRgb dimmedSlice = 0; ///< One that a search did not find.
    std::array<QRgb, 12> sliceColours{};

    static const Theme& light();
    static const Theme& dark();

    /// The one that was applied last.
    static const Theme& current();

    /// While one lives, `current` is the light theme on its thread. For what goes on paper.
    class Paper {
    public:
        Paper();
        ~Paper();
        Paper(const Paper&) = delete;
        Paper& operator=(const Paper&) = delete;
    };

    /// Sets the application's palette and style sheet.
    void apply() const;

    QRgb colourOf(SliceKind kind, std::uint8_t tint) const
    {
        switch (kind) {
        case SliceKind::Collective:
        case SliceKind::Communicating:
            return communication;
        case SliceKind::NotOverlapped:
            return exposedCommunication;
        case SliceKind::Computing:
            return computing;
        case SliceKind::Free:
            return idle;
        case SliceKind::Task:
            return idleTask;
        default:
            return sliceColours[tint % sliceColours.size()];
        }
    }

    QColor colourOf(document::Tone tone) const;
    /// Dark or white, whichever can be read on the colour.
    static QColor textOn(const QColor& colour);
    /// `colour` washed out towards the background.
    QColor tinted(const QColor& colour, float strength) const;
};

/// Whether a widget that caches colours must now choose them again.
bool isThemeChange(const QEvent& event);

} // namespace faultline::widgets

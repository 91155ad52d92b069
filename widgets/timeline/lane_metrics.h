#pragma once

#include <QFontMetrics>

#include <algorithm>

// The moving timeline and the usual one share these, so that nothing jumps on Pause.
namespace faultline::widgets {

inline int rowHeightFor(const QFont& font)
{
    return std::max(18, QFontMetrics(font).height());
}

inline int headerWidthFor(const QFont& font)
{
    return QFontMetrics(font).averageCharWidth() * 42;
}

} // namespace faultline::widgets

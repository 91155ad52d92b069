#pragma once

#include "core/case/model/drawing.h"

#include <QImage>

#include <functional>

namespace faultline::widgets {

/// Figures are laid out this wide, and have `figureScale` pixels for each of those: 300 to the inch on an A4 page.
constexpr int figureWidth = 1000;
constexpr qreal figureScale = 2.125;

/// Calls `paint` twice: once for the image, and once to hear its words.
Drawing recordDrawing(QSize size, const std::function<void(QPaintDevice&)>& paint);

std::string pngOf(const QImage& image);

} // namespace faultline::widgets

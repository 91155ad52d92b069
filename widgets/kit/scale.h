#pragma once

#include <QFont>

#include <cstdint>

namespace faultline::widgets {

/// The distances between parts, in pixels.
namespace spacing {
constexpr int tight = 4;
constexpr int small = 8;
constexpr int medium = 12;
constexpr int large = 16;
constexpr int page = 20; ///< Around a page of cards.
} // namespace spacing

constexpr int cornerRadius = 8;

/// The sizes of type.
enum class TextStyle : std::uint8_t {
    Caption,
    Body,
    Strong,
    Title, ///< Of a card.
    Verdict,
    Figure,
};

QFont fontOf(TextStyle style);
/// Once, before the first widget. It keeps the desktop's font where ours is not installed.
void chooseApplicationFont();

} // namespace faultline::widgets

#include "widgets/kit/scale.h"

#include "core/base/path.h"

#include <QApplication>
#include <QFontDatabase>
#include <QGuiApplication>

namespace faultline::widgets {

namespace {

double scaleOfStyle(TextStyle style)
{
    switch (style) {
    case TextStyle::Caption:
        return 12.0 / 13;
    case TextStyle::Title:
        return 15.0 / 13;
    case TextStyle::Verdict:
        return 20.0 / 13;
    case TextStyle::Figure:
        return 2;
    case TextStyle::Body:
    case TextStyle::Strong:
        break;
    }
    return 1;
}

} // namespace

QFont fontOf(TextStyle style)
{
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * scaleOfStyle(style));
    if (style != TextStyle::Caption && style != TextStyle::Body)
        font.setWeight(QFont::DemiBold);
    return font;
}

/// Roboto has digits of equal width, so that columns of numbers line up.
void chooseApplicationFont()
{
    constexpr double smallestPoints = 9.75;
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Roboto"))
        font.setFamily("Roboto");
    if (isWindows) // Qt would take a Japanese font for Chinese text.
        font.setFamilies({font.family(), "Microsoft YaHei UI"});
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPoints));
    font.setStyleStrategy(QFont::PreferNoShaping); // No ligatures in users' text.
    QApplication::setFont(font);
}

} // namespace faultline::widgets

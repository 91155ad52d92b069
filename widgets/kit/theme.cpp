#include "widgets/kit/theme.h"

#include "core/base/path.h"
#include "resources/resource_text.h"
#include "widgets/kit/qt_text.h"

#include <QApplication>
#include <QEvent>
#include <QFont>
#include <QPalette>

namespace faultline::widgets {
namespace {

thread_local int sheetsOfPaper = 0;

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.panel, theme.background);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.tinted(theme.text, 0.4F));
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase, theme.tinted(theme.panel, 0.55F));
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.dimText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.background);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

Theme withTones(Theme theme)
{
    using document::Tone;
    theme.accent = theme.colourOf(Tone::Neutral);
    theme.fault = theme.colourOf(Tone::Fault);
    theme.warning = theme.colourOf(Tone::Warning);
    theme.good = theme.colourOf(Tone::Good);
    theme.slower = theme.colourOf(Tone::Slower);
    theme.activity = theme.colourOf(Tone::Quiet);
    theme.communication = theme.colourOf(Tone::Communication).rgb();
    theme.exposedCommunication = theme.colourOf(Tone::ExposedCommunication).rgb();
    theme.computing = theme.colourOf(Tone::Computing).rgb();
    theme.waiting = theme.colourOf(Tone::Waiting).rgb();
    theme.idle = theme.colourOf(Tone::Idle).rgb();
    return theme;
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme =
        withTones({.canvas = 0xf3f5f9,
                   .background = 0xffffff,
                   .panel = 0xf3f5f9,
                   .rule = 0xdfe4ec,
                   .text = 0x1d232c,
                   .dimText = 0x5d6879,
                   .sliceText = 0x18202a,
                   .idleTask = 0xffdde2ea,
                   .dimmedSlice = 0xffe8ebf1,
                   .sliceColours = {0xff8fbcf2, 0xff8ed4b4, 0xffc3abee, 0xffe9d27a, 0xff7fcfdd, 0xffe7a9d2, 0xffb4d584,
                                    0xffa3b0f0, 0xffdcbf9f, 0xff79c7bd, 0xffd7b5e6, 0xffa9cfe8}});
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme =
        withTones({.isDark = true,
                   .canvas = 0x14171d,
                   .background = 0x1d222a,
                   .panel = 0x272d37,
                   .rule = 0x353d49,
                   .text = 0xe3e8ef,
                   .dimText = 0x9ca7b7,
                   .sliceText = 0xf5f8fc,
                   .idleTask = 0xff3a4250,
                   .dimmedSlice = 0xff2d343f,
                   .sliceColours = {0xff3869a8, 0xff2f7d5e, 0xff6d53a6, 0xff80712a, 0xff267888, 0xff964f80, 0xff5a7c2f,
                                    0xff4d5bb0, 0xff846345, 0xff24786e, 0xff835596, 0xff416f8f}});
    return theme;
}

QColor Theme::colourOf(document::Tone tone) const
{
    return isDark ? document::darkColourOf(tone) : document::lightColourOf(tone);
}

QColor Theme::textOn(const QColor& colour)
{
    constexpr int darkestUnderDarkText = 135;
    return qGray(colour.rgb()) > darkestUnderDarkText ? light().text : QColor(Qt::white);
}

Theme::Paper::Paper()
{
    ++sheetsOfPaper;
}

Theme::Paper::~Paper()
{
    --sheetsOfPaper;
}

const Theme& Theme::current()
{
    if (sheetsOfPaper > 0)
        return light();
    return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F ? dark() : light();
}

void Theme::apply() const
{
    // A name that begins another one comes after it.
    const std::vector<std::pair<const char*, QColor>> colours = {
        {"@canvas", canvas},
        {"@background", background},
        {"@panel", panel},
        {"@rule", rule},
        {"@edge", tinted(activity, 0.7F)},
        {"@faint", tinted(text, 0.4F)},
        {"@text", text},
        {"@dim", dimText},
        {"@accentHover", isDark ? accent.lighter(112) : accent.darker(112)},
        {"@accent", accent},
        {"@selection", tinted(accent, 0.16F)},
        {"@warningWash", tinted(warning, 0.14F)},
        {"@warning", warning},
        {"@faultWash", tinted(fault, 0.14F)},
        {"@fault", fault}};
    QString sheet = toQString(resourceText("window.qss"));
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());

    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(sheet);
    if (isWindows) // The first sheet brings back the system's own fonts for lists and menus.
        QApplication::setFont(QApplication::font());
}

QColor Theme::tinted(const QColor& colour, float strength) const
{
    const auto mix = [strength](float from, float to) { return from + (to - from) * strength; };
    return QColor::fromRgbF(mix(background.redF(), colour.redF()), mix(background.greenF(), colour.greenF()),
                            mix(background.blueF(), colour.blueF()));
}

bool isThemeChange(const QEvent& event)
{
    return event.type() == QEvent::StyleChange || event.type() == QEvent::PaletteChange ||
           event.type() == QEvent::FontChange;
}

} // namespace faultline::widgets

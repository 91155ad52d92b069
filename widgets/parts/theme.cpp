#include "widgets/parts/theme.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace faultline::widgets {
namespace {

thread_local int sheetsOfPaper = 0;

constexpr const char* styleSheet = R"(
QMenuBar, QStatusBar, #topBar { background: @panel; }
#topBar { border-bottom: 1px solid @rule; }
QStatusBar { border-top: 1px solid @rule; color: @dim; }
QStatusBar::item { border: none; }
QSplitter::handle { background: @rule; }
QTabWidget::pane { border: none; border-top: 1px solid @rule; }
QTabBar::tab { background: transparent; color: @dim; padding: 7px 7px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }
QHeaderView { background: @panel; }
QHeaderView::section { background: @panel; color: @dim; border: none; border-bottom: 1px solid @rule; padding: 4px 8px; }
QTableView, QListWidget, QTextBrowser { border: none; outline: none; }
QTableView::item { border: none; padding: 0 5px; }
QListWidget::item { border: none; padding: 7px 10px; }
QTableView::item:selected, QListWidget::item:selected { background: @selection; color: @text; }
QToolTip { background: @panel; color: @text; border: 1px solid @rule; padding: 4px; }
QLineEdit { border: 1px solid @edge; border-radius: 3px; padding: 2px 3px; }
QLineEdit:focus { border-color: @accent; }
QCheckBox::indicator:unchecked { width: 12px; height: 12px; border: 1px solid @edge; background: palette(base); }
QLabel[dim="true"] { color: @dim; }
QLabel[problem="true"] { color: @fault; }
#jobs { border: 1px solid @edge; }
#captureForm { border: none; border-right: 1px solid @rule; }
#commandPalette { background: @panel; border: 1px solid @dim; }
#commandPalette QTreeView { border: none; outline: none; }
#commandPalette QTreeView::item { padding: 4px; }
#commandPalette QTreeView::item:selected { background: @selection; color: @text; }
#syntheticBadge { background: @warningWash; color: @warning; border-radius: 4px; padding: 3px 9px; }
#banner { background: @warningWash; }
#banner[tone="error"] { background: @faultWash; }
#banner[tone="notice"] { background: @selection; }
)";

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

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{.background = 0xffffff,
                             .panel = 0xf3f5f9,
                             .rule = 0xdfe4ec,
                             .text = 0x1d232c,
                             .dimText = 0x626d7d,
                             .accent = 0x0b6bdb,
                             .fault = 0xc92f2f,
                             .warning = 0x94600a,
                             .activity = 0xaab4c3,
                             .sliceText = 0x18202a,
                             .communication = 0xfff2b35e,
                             .exposedCommunication = 0xffe8873a,
                             .computing = 0xff6fc79b,
                             .idleTask = 0xffd3d9e2,
                             .dimmedSlice = 0xffe8ebf1,
                             .sliceColours = {0xff8fbcf2, 0xff8ed4b4, 0xffc3abee, 0xffe9d27a, 0xff7fcfdd, 0xffe7a9d2,
                                              0xffb4d584, 0xffa3b0f0, 0xffdcbf9f, 0xff79c7bd, 0xffd7b5e6, 0xffa9cfe8}};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.isDark = true,
                             .background = 0x1b1f26,
                             .panel = 0x252b34,
                             .rule = 0x353d49,
                             .text = 0xe3e8ef,
                             .dimText = 0x98a3b3,
                             .accent = 0x5aa7ff,
                             .fault = 0xff7a70,
                             .warning = 0xeebc5c,
                             .activity = 0x66728a,
                             .sliceText = 0xf5f8fc,
                             .communication = 0xffa66a1c,
                             .exposedCommunication = 0xffc0571a,
                             .computing = 0xff23855a,
                             .idleTask = 0xff434c5a,
                             .dimmedSlice = 0xff2d343f,
                             .sliceColours = {0xff3869a8, 0xff2f7d5e, 0xff6d53a6, 0xff80712a, 0xff267888, 0xff964f80,
                                              0xff5a7c2f, 0xff4d5bb0, 0xff846345, 0xff24786e, 0xff835596, 0xff416f8f}};
    return theme;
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
    const std::array<std::pair<const char*, QColor>, 11> colours = {{{"@panel", panel},
                                                                     {"@rule", rule},
                                                                     {"@edge", activity},
                                                                     {"@text", text},
                                                                     {"@dim", dimText},
                                                                     {"@accent", accent},
                                                                     {"@selection", tinted(accent, 0.22F)},
                                                                     {"@warningWash", tinted(warning, 0.16F)},
                                                                     {"@warning", warning},
                                                                     {"@faultWash", tinted(fault, 0.16F)},
                                                                     {"@fault", fault}}};
    QString sheet = styleSheet;
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());

    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(sheet);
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

QPixmap applicationIcon(int size, qreal pixelRatio)
{
    QPixmap icon(QSize(size, size) * pixelRatio);
    icon.fill(Qt::transparent);
    {
        QPainter painter(&icon);
        QSvgRenderer(QString(":/icons/faultline.svg")).render(&painter);
    }
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

} // namespace faultline::widgets

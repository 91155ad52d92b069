#include "widgets/kit/code_font.h"

#include "core/base/path.h"

#include <QFontDatabase>

namespace faultline::widgets {

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (isWindows) // Its own choice is Courier New, which is faint at this size. Wine has neither.
        font.setFamily(QFontDatabase::hasFamily("Consolas") ? "Consolas" : "DejaVu Sans Mono");
    return font;
}

} // namespace faultline::widgets

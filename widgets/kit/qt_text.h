#pragma once

#include "core/base/message.h"
#include "core/base/time.h"

#include <QString>

class QMimeData;

namespace faultline::widgets {

QString toQString(std::string_view text);

/// Looks a template up in the user's language.
std::string translated(const std::string& pattern);

/// In the user's language.
QString toQString(const Message& message);

/// Changes users' or vendors' text on its way to the screen. Null leaves it as it is.
using TextFilter = std::function<QString(const QString&)>;

/// As HTML that shows exactly this text, line breaks included.
QString escaped(const QString& text);

/// Qt would take a tooltip that looks like HTML for HTML.
QString plainTooltip(const QString& text);

/// For menus and buttons, where `&` marks a shortcut.
QString plainCaption(QString text);

/// A path as it is typed or dropped into a field: with `~/`, or as a file manager's URL.
QString typedPath(const QString& text);

QString durationString(Nanos duration);

/// A moment as the time since the start of the case, to the microsecond.
QString formatMoment(Nanos moment, Nanos origin);

/// The files and folders that were dropped or copied.
QStringList localPaths(const QMimeData& data);

} // namespace faultline::widgets

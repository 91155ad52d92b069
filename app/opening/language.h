#pragma once

#include "core/base/message.h"
#include "core/base/path.h"

namespace faultline::app {

/// The key in `settings.ini`. Its value is `en`, `zh_CN`, or empty to follow the locale.
constexpr const char* languageSetting = "language";

/// At any time, on the main thread. Until the first call all is in English.
void chooseLanguage(const std::string& language);

/// From the settings in the data folder.
std::string savedLanguage(const Path& dataFolder);

/// A `Message::Translator`. It needs no application object.
std::string inUsersLanguage(const std::string& text);

/// Has the application, with Qt's own dialogs, speak that language too.
void installLanguage();

} // namespace faultline::app

#include "core/document/wording.h"

#include "core/base/re2.h"
#include "core/base/secrets.h"
#include "core/document/redactor.h"

namespace faultline::document {

std::string Wording::operator()(const Message& message) const
{
    const Message safe = withPartsScrubbed(message);
    return m_translate ? safe.render(m_translate) : safe.english();
}

std::string Wording::scrubbed(std::string text) const
{
    static const RE2 unprintable(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f])", RE2::Latin1);
    RE2::GlobalReplace(&text, unprintable, "");
    maskSecrets(text);
    return m_redactor ? m_redactor->redacted(std::move(text)) : text;
}

/// Our own templates stay as they are, even if a user is called `step`.
Message Wording::withPartsScrubbed(Message message) const
{
    if (message.isVerbatim)
        message.pattern = scrubbed(std::move(message.pattern));
    for (Message& argument : message.arguments)
        argument = withPartsScrubbed(std::move(argument));
    return message;
}

} // namespace faultline::document

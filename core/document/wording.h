#pragma once

#include "core/base/message.h"

#include <memory>

namespace faultline::document {

class Redactor;

/// Every word of a report, in its text or its pictures, passes through one of these. For one thread at a time.
class Wording {
public:
    /// Without a translator it is English, and without a redactor it hides only secrets.
    explicit Wording(Message::Translator translate = {}, std::shared_ptr<Redactor> redactor = {})
        : m_translate(std::move(translate)), m_redactor(std::move(redactor))
    {}

    std::string operator()(const Message& message) const;

    /// Users' or vendors' text without secrets, control characters and, if so chosen, names.
    std::string scrubbed(std::string text) const;

private:
    Message withPartsScrubbed(Message message) const;

    Message::Translator m_translate;
    std::shared_ptr<Redactor> m_redactor;
};

} // namespace faultline::document

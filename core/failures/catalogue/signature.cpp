#include "core/failures/catalogue/signature.h"

#include <algorithm>

namespace faultline::failures {

std::optional<Message> CatalogueText::filledFrom(const LoggedFacts& logged) const
{
    Message message = translatable(pattern);
    for (const std::string& name : facts) {
        const auto value = logged.find(name);
        if (value == logged.end())
            return std::nullopt;
        message.arguments.push_back(verbatim(value->second));
    }
    return message;
}

bool Signature::readsDialect(Dialect dialect) const
{
    return dialects.empty() || dialect == Dialect::Plain || std::ranges::count(dialects, dialect) > 0;
}

std::vector<Message> filledFrom(const std::vector<CatalogueText>& texts, const LoggedFacts& logged)
{
    std::vector<Message> messages;
    for (const CatalogueText& text : texts) {
        if (std::optional<Message> message = text.filledFrom(logged))
            messages.push_back(std::move(*message));
    }
    return messages;
}

} // namespace faultline::failures

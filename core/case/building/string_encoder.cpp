#include "core/case/building/string_encoder.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/case/model/mstx_message.h"

#include <deque>

namespace faultline::inline cases {

namespace {

constexpr std::size_t stringBlockBytes = std::size_t{64} << 10;

/// Digits do not count, so that `ProfilerStep#7` and `ProfilerStep#8` get one colour.
std::uint8_t tintOf(std::string_view name)
{
    constexpr std::size_t longestCounted = 200;
    std::uint32_t hash = 0;
    for (const char character : name.substr(0, longestCounted)) {
        if (!isDigit(character))
            hash = hash * 31 + static_cast<std::uint8_t>(character);
    }
    return static_cast<std::uint8_t>(hash % 127);
}

} // namespace

EncodedStrings encodeStrings(const StringPool& strings, BlockBuffer& blocks, const Workers& workers)
{
    const std::uint32_t count = strings.size();
    EncodedStrings encoded{.traits = std::vector<NameTraits>(count)};
    std::size_t bytes = stringBlockBytes;
    for (std::uint32_t id = 0; id < count; ++id) {
        if (bytes >= stringBlockBytes) {
            encoded.firstIds.push_back(id);
            bytes = 0;
        }
        bytes += strings.text(StringId{id}).size() + 1;
    }

    workers.forEach(encoded.firstIds.size(), [&](std::size_t block) {
        const std::uint32_t end = block + 1 < encoded.firstIds.size() ? encoded.firstIds[block + 1] : count;
        std::vector<std::string_view> texts;
        std::deque<std::string> maskedTexts;
        for (std::uint32_t id = encoded.firstIds[block]; id < end; ++id) {
            std::string_view text = strings.text(StringId{id});
            if (mayHoldSecret(text)) {
                maskSecrets(maskedTexts.emplace_back(text));
                text = maskedTexts.back();
            }
            encoded.traits[id] = {.tint = tintOf(text), .isStep = parseMstxMessage(text, {}).role == RangeRole::Step};
            texts.push_back(text);
        }
        blocks.put(Part::Strings, static_cast<std::uint32_t>(block), TextBlock::encode(texts));
    });
    return encoded;
}

} // namespace faultline::inline cases

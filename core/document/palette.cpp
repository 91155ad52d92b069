#include "core/document/palette.h"

namespace faultline::document {

namespace {

struct ToneColours {
    std::uint32_t light = 0;
    std::uint32_t dark = 0;
};

ToneColours coloursOfTone(Tone tone)
{
    switch (tone) {
    case Tone::Quiet:
        return {.light = 0xa3aebe, .dark = 0x66728a};
    case Tone::Good:
        return {.light = 0x0b8496, .dark = 0x45c1d3};
    case Tone::Warning:
        return {.light = 0x8f6a00, .dark = 0xe6c35c};
    case Tone::Fault:
        return {.light = 0xc92f2f, .dark = 0xff7a70};
    case Tone::Slower:
        return {.light = 0xb52e8c, .dark = 0xf07fcd};
    case Tone::Computing:
        return {.light = 0x55b88a, .dark = 0x27875e};
    case Tone::Communication:
        return {.light = 0xf5c688, .dark = 0x8f6a35};
    case Tone::ExposedCommunication:
        return {.light = 0xeb933d, .dark = 0xbf601a};
    case Tone::Waiting:
        return {.light = 0xa88be8, .dark = 0x7457bd};
    case Tone::Idle:
        return {.light = 0xc5ccd8, .dark = 0x4a5464};
    case Tone::Neutral:
        break;
    }
    return {.light = 0x0b66d6, .dark = 0x5aa7ff};
}

} // namespace

std::uint32_t lightColourOf(Tone tone)
{
    return coloursOfTone(tone).light;
}

std::uint32_t darkColourOf(Tone tone)
{
    return coloursOfTone(tone).dark;
}

} // namespace faultline::document

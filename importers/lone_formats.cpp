#include "importers/lone_formats.h"

#include "importers/recording/recording_import.h"

#include <algorithm>
#include <array>

namespace faultline {

const LoneFormat* loneFormatOf(std::string_view head)
{
    static constexpr std::array formats = {
        LoneFormat{isRecordingHeader, importRecording},
    };
    const auto* format = std::ranges::find_if(formats, [head](const LoneFormat& one) { return one.recognises(head); });
    return format == formats.end() ? nullptr : format;
}

} // namespace faultline

#include "core/case/model/track.h"

namespace faultline::inline cases {

std::string_view Track::layerName() const
{
    if (!layerTitle.empty())
        return layerTitle;

    switch (layer) {
    case Layer::Mstx:
        return "MSTX";
    case Layer::Python:
        return "Python";
    case Layer::Cann:
        return "CANN";
    case Layer::SystemCalls:
        return "OS Runtime API";
    case Layer::Hardware:
        return "Ascend Hardware";
    case Layer::Frequency:
        return "AI Core Freq";
    case Layer::Communication:
        return "Communication";
    case Layer::Overlap:
        return "Overlap Analysis";
    case Layer::DeviceCounters:
        return "Device counters";
    case Layer::HostCounters:
        return "Host counters";
    case Layer::Process:
        break;
    }
    return "Other";
}

bool isDeviceSide(Layer layer)
{
    return layer >= Layer::Hardware && layer < Layer::HostCounters;
}

} // namespace faultline::inline cases

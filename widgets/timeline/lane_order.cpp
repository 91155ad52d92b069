#include "widgets/timeline/lane_order.h"

namespace faultline::widgets {

namespace {

bool isLayerOfDeviceWork(Layer layer)
{
    return layer == Layer::Hardware || layer == Layer::Communication || layer == Layer::Overlap;
}

} // namespace

void arrangeChildren(LaneNode& parent, const LaneArrangement& arrangement)
{
    std::ranges::sort(parent.arranged, {}, [](const LaneNode* node) {
        return std::pair(!isLayerOfDeviceWork(node->track().layer), node->firstTrack);
    });

    const auto chosen = arrangement.orders.find(parent.key);
    if (chosen != arrangement.orders.end())
        std::ranges::stable_sort(parent.arranged, {},
                                 [&](const LaneNode* node) { return std::ranges::find(chosen->second, node->key); });
}

std::vector<TrackId> lanesOfEvidence(const Capture& capture, std::optional<SliceId> slice)
{
    const std::size_t block = slice ? slice->index / blockCapacity : SIZE_MAX;
    const Track* own =
        block < capture.index.slicePlaces.size() ? &capture.tracks.at(capture.index.slicePlaces[block].track) : nullptr;

    std::vector<TrackId> lanes;
    for (std::uint32_t index = 0; index < capture.tracks.size(); ++index) {
        const Track& track = capture.tracks[index];
        const bool isOfEvidence = &track == own || (own && own->thread && track.thread == own->thread);
        const bool isLaunchingThread = track.layer == Layer::Python && (!own || own->layer == Layer::Hardware);
        if (isLayerOfDeviceWork(track.layer) || isOfEvidence || isLaunchingThread)
            lanes.push_back({capture.id, index});
    }
    return lanes;
}

} // namespace faultline::widgets

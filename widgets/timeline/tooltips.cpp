#include "widgets/timeline/tooltips.h"

#include "core/base/units.h"
#include "core/case/query/slice_details.h"
#include "widgets/kit/qt_text.h"

#include <algorithm>

namespace faultline::widgets {

QString sliceTooltip(SliceReader& reader, const Slice& slice, Nanos origin)
{
    const Message when =
        msg("%1 from %2")
            .with(formatDuration(slice.time.length()), formatMoment(slice.time.begin, origin).toStdString());
    return toQString(labelOf(reader.name(slice), slice.kind)) + '\n' + toQString(when);
}

QString counterTooltip(const Case& source, TrackId counter, Nanos time)
{
    const Track& track = source.track(counter);
    const auto spans =
        source.capture(counter.capture).index.tracks[counter.index].rows.front().exact().blocksIn({time, time});
    if (spans.empty())
        return toQString(msg("%1: not sampled here").with(track.name));

    const auto block = source.block<ReadingBlock>({counter.capture, Part::Samples, spans.back().number});
    const auto after = std::ranges::upper_bound(block->readings, time, {}, &Reading::time);
    return after == block->readings.begin()
               ? QString()
               : toQString(msg("%1: %2").with(track.name, formatQuantity(after[-1].value, track.unit)));
}

} // namespace faultline::widgets

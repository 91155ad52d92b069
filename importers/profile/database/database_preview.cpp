#include "importers/profile/database/database_preview.h"

#include "importers/profile/database/event_tables.h"

namespace faultline::importers {

DatabasePreview::DatabasePreview(const DatabaseFile& source, CaptureBuilder& builder, Preview& preview)
    : m_builder(builder), m_preview(preview)
{
    std::ignore = attempt([&] { readEnds(source); });
    show();
    builder.watchSlices([this](const Track& track, std::span<const DraftSlice> slices) {
        add(track, slices, m_builder.strings());
        show();
    });
}

void DatabasePreview::readEnds(const DatabaseFile& source)
{
    Progress unwatched;
    VendorDb file(source, {}, VendorDb::Extent::Ends, unwatched);
    CaptureBuilder builder;
    builder.watchSlices([&](const Track& track, std::span<const DraftSlice> slices) {
        // The row that would tell what such a task is may lie elsewhere in its table.
        const SliceKind kind = slices.front().kind;
        if (kind != SliceKind::Task && kind != SliceKind::MstxDevice)
            add(track, slices, builder.strings());
    });
    const VendorStrings strings(file, builder.strings());
    readEvents({file, builder, strings}, {1, unwatched});
}

void DatabasePreview::add(const Track& track, std::span<const DraftSlice> slices, const StringPool& strings)
{
    m_lanes.add(track, slices, [&](const DraftSlice& slice) {
        return PreviewSlice{.time = slice.time, .name = std::string(strings.text(slice.name)), .kind = slice.kind};
    });
}

void DatabasePreview::show()
{
    m_preview.showIfDue([this](CaptureBuilder& picture) {
        for (const auto& [track, slices] : m_lanes.distinct()) {
            LaneDraft& lane = picture.lane(track);
            for (const PreviewSlice& slice : slices)
                lane.add(slice.time, picture.strings().intern(slice.name), slice.kind);
        }
    });
}

} // namespace faultline::importers

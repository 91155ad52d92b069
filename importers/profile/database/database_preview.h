#pragma once

#include "importers/input/database_file.h"
#include "importers/lanes/preview.h"

namespace faultline::importers {

/// Shows the first and the last rows of each table at once, and then the slices of the import as they come.
class DatabasePreview {
public:
    DatabasePreview(const DatabaseFile& source, CaptureBuilder& builder, Preview& preview);

    ~DatabasePreview() { m_builder.watchSlices(nullptr); }

    DatabasePreview(const DatabasePreview&) = delete;
    DatabasePreview& operator=(const DatabasePreview&) = delete;

private:
    void readEnds(const DatabaseFile& source);
    void add(const Track& track, std::span<const DraftSlice> slices, const StringPool& strings);
    void show();

    CaptureBuilder& m_builder;
    Preview& m_preview;
    ThinnedLanes<Track> m_lanes;
};

} // namespace faultline::importers

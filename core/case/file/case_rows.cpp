#include "core/case/file/case_rows.h"

#include "core/base/bytes.h"
#include "core/case/file/json_records.h"

#include <algorithm>
#include <utility>

namespace faultline::inline cases {

std::vector<StoredSource> readSources(const Database& caseFile)
{
    std::vector<StoredSource> sources;
    Statement row = caseFile.prepare(
        "SELECT id, kind, path, origin, fingerprint, synthetic, report FROM source WHERE writer IS NULL ORDER BY id");
    while (row.next()) {
        checkStored(std::in_range<CaptureId>(row.integer(0)));
        const Source source{.kind = row.text(1),
                            .path = row.text(2),
                            .origin = row.text(3),
                            .fingerprint = row.text(4),
                            .isSynthetic = row.integer(5) != 0,
                            .report = fromJson<ImportReport>(row.bytes(6))};
        for (const ImportNote& note : source.report)
            checkStored(note.severity <= Severity::Error);
        sources.push_back({source, static_cast<CaptureId>(row.integer(0))});
    }
    return sources;
}

std::int64_t insertSource(Database& caseFile, const Source& source, std::optional<std::int64_t> id)
{
    caseFile
        .prepare("INSERT INTO source VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL) ON CONFLICT (id) DO UPDATE SET kind = "
                 "?2, path = ?3, origin = ?4, fingerprint = ?5, synthetic = ?6, report = ?7, writer = NULL")
        .with(id, source.kind, source.path, source.origin, source.fingerprint, source.isSynthetic,
              toJson(source.report))
        .run();
    return id.value_or(caseFile.lastInsertedId());
}

std::vector<Step> decodeSteps(std::string_view frame)
{
    if (frame.empty())
        return {};

    const std::string bytes = decompress(frame);
    ByteReader in(bytes);
    std::vector<Step> steps(in.count());
    std::int64_t number = 0;
    Nanos time = 0;
    for (Step& step : steps) {
        step = {in.delta(number), {in.delta(time), in.delta(time)}};
        checkStored(0 <= step.time.begin && step.time.begin <= step.time.end && step.time.end <= latestTime);
    }
    return steps;
}

void insertSteps(Database& caseFile, std::int64_t capture, std::vector<Step> steps)
{
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.time.begin; });
    ByteWriter out;
    out.number(steps.size());
    std::int64_t number = 0;
    Nanos time = 0;
    for (const Step& step : steps) {
        out.delta(step.number, number);
        out.delta(step.time.begin, time);
        out.delta(step.time.end, time);
    }
    caseFile.prepare("INSERT INTO step_list VALUES (?, ?)").with(capture, Blob{compress(out.bytes())}).run();
}

Bundle readBundle(const Database& caseFile, CaptureId source)
{
    Bundle bundle{.source = source};
    Statement row = caseFile.prepare("SELECT id, name, description FROM bundle_file WHERE source = ? ORDER BY id");
    row.with(source);
    while (row.next()) {
        BundleFile& file = bundle.files.emplace_back(fromJson<BundleFile>(row.bytes(2)));
        file.id = row.integer(0);
        file.name = row.text(1);
    }

    Statement faults = caseFile.prepare("SELECT faults FROM fault_evidence WHERE source = ?");
    if (faults.with(source).next())
        bundle.faultsWithFiles = fromJson<std::vector<Fault>>(decompress(faults.bytes(0)));
    return bundle;
}

void insertBundle(Database& caseFile, std::int64_t source, const Bundle& bundle, std::span<const CachedScan> scans)
{
    Statement insert = caseFile.prepare("INSERT INTO bundle_file VALUES (NULL, ?, ?, ?, ?, ?)");
    const CachedScan none;
    for (std::size_t index = 0; index < bundle.files.size(); ++index) {
        const BundleFile& file = bundle.files[index];
        const CachedScan& scan = scans.empty() ? none : scans[index];
        insert.with(source, file.name, toJson(file), scan.key, Blob{scan.bytes}).run();
    }
    putFaultsWithFiles(caseFile, source, bundle.faultsWithFiles);
}

void putFaultsWithFiles(Database& caseFile, std::int64_t source, const std::vector<Fault>& faults)
{
    caseFile.prepare("REPLACE INTO fault_evidence VALUES (?, ?)").with(source, Blob{compress(toJson(faults))}).run();
}

void insertDataset(Database& caseFile, std::int64_t source, const EncodedDataset& dataset)
{
    caseFile.prepare("INSERT INTO dataset VALUES (NULL, ?, ?, ?, ?, ?)")
        .with(source, dataset.schema.kind, toJson(dataset.schema.columns), dataset.rowCount, dataset.frames.size())
        .run();
    const std::int64_t id = caseFile.lastInsertedId();

    Statement insert = caseFile.prepare("INSERT INTO dataset_block VALUES (?, ?, ?)");
    for (std::size_t number = 0; number < dataset.frames.size(); ++number)
        insert.with(id, number, Blob{dataset.frames[number]}).run();
}

} // namespace faultline::inline cases

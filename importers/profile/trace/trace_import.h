#pragma once

#include "importers/input/input_path.h"
#include "importers/lanes/import_work.h"
#include "importers/profile/tables/kernel_table.h"
#include "importers/profile/trace/trace_context.h"
#include "importers/profile/trace/trace_plan.h"
#include "importers/profile/trace/trace_preview.h"
#include "importers/profile/trace/trace_reader.h"

namespace faultline::importers {

/// Reads files as one trace into the builder. The arguments must outlive it.
class TraceImport {
public:
    TraceImport(const std::vector<InputPath>& files, const ImportWork& work)
        : m_files(files), m_work(work), m_trace(std::make_unique<RawTrace>(work.builder))
    {}

    /// Gives `work.preview` its first picture. Only then does `read` give it more.
    void showSample(const TraceContext& context);

    /// Fills in what the files say of `info`, and returns whether they were read to their end. Their bytes count as
    /// progress, and `placing` does the work that follows.
    bool read(const TraceContext& context, KernelTable& kernels, CaptureInfo& info, const Workers& placing);

private:
    TraceHeader readFiles(const TraceContext& context);
    void placeEvents(const TracePlan& plan, Nanos shift, KernelTable& kernels, CaptureInfo& info,
                     const Workers& workers);

    void report(Severity severity, Message text) const
    {
        m_work.report.push_back({severity, m_files.front().name, std::move(text)});
    }

    const std::vector<InputPath>& m_files;
    const ImportWork& m_work;
    std::unique_ptr<RawTrace> m_trace;
    std::optional<TracePreview> m_preview;
};

} // namespace faultline::importers

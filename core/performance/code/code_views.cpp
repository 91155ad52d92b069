#include "core/performance/code/code_views.h"

#include "core/base/text.h"
#include "core/case/query/source_line.h"
#include "core/performance/code/module_calls.h"
#include "core/performance/device/device_tasks.h"
#include "core/performance/device/job_traits.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

namespace {

enum class TrainingPass : std::uint8_t { Forward, Backward, Optimizer };
enum class CodeGrouping : std::uint8_t { Module, Layer, Pass, Line };

struct CodeTime {
    std::array<Nanos, 3> ofPasses{};
    Nanos self = 0;
    std::int64_t count = 0;
    std::pair<Nanos, std::uint32_t> longest = {-1, noSlice};

    Nanos total() const { return ofPasses[0] + ofPasses[1] + ofPasses[2]; }

    void add(const DeviceTask& kernel, TrainingPass pass, bool isOwn)
    {
        ofPasses.at(static_cast<std::size_t>(pass)) += kernel.time.length();
        self += isOwn ? kernel.time.length() : 0;
        ++count;
        longest = std::max(longest, {kernel.time.length(), kernel.index});
    }
};

TrainingPass passNamed(const std::string& name)
{
    if (isOptimizerKernel(name))
        return TrainingPass::Optimizer;
    return isBackwardKernel(name) || name.starts_with("autograd::engine") ? TrainingPass::Backward
                                                                          : TrainingPass::Forward;
}

/// Adds the kernels of one capture up by the code that launched them.
class CodeTimes {
public:
    CodeTimes(CaptureScan& scan, CodeGrouping grouping) : m_scan(scan), m_grouping(grouping)
    {
        if (grouping == CodeGrouping::Module || grouping == CodeGrouping::Layer)
            m_modules.emplace(scan);
    }

    void add(const DeviceTask& kernel)
    {
        m_all += kernel.time.length();
        if (kernel.op == noSlice)
            return;
        const SliceId op = m_scan.idOf(kernel.op);
        const std::optional<SliceId> forward = forwardCallOf(m_scan.reader(), op);
        const TrainingPass pass = forward ? TrainingPass::Backward : passOf(op);
        if (m_grouping == CodeGrouping::Pass)
            m_byNumber[static_cast<std::int64_t>(pass)].add(kernel, pass, true);
        else if (m_grouping == CodeGrouping::Line)
            m_byText[sourceLineOf(m_scan.reader(), op)].add(kernel, pass, true);
        else if (m_modules)
            addToModules(*m_modules, kernel, pass, m_scan.reader().slice(forward.value_or(op)).time.begin);
    }

    std::vector<TableRow> rows() const
    {
        const std::array passNames = {msg("forward"), msg("backward"), msg("optimizer")};
        std::vector<std::pair<Cell, CodeTime>> times;
        for (const auto& [text, time] : m_byText) {
            if (!text.empty())
                times.emplace_back(text, time);
        }
        std::ranges::stable_sort(times, std::greater(), [](const auto& entry) { return entry.second.total(); });
        for (const auto& [number, time] : m_byNumber)
            times.emplace_back(m_grouping == CodeGrouping::Pass ? Cell(passNames.at(static_cast<std::size_t>(number)))
                                                                : Cell(number),
                               time);

        std::vector<TableRow> rows;
        for (const auto& [label, time] : times) {
            rows.push_back(rowOfRank(JobRank::of(m_scan.capture()),
                                     {label, time.count, time.total(), ratioCell(time.total(), m_all), time.self,
                                      time.ofPasses[0], time.ofPasses[1]}));
            rows.back().slice = m_scan.idOf(time.longest.second);
        }
        return rows;
    }

private:
    TrainingPass passOf(SliceId op)
    {
        TrainingPass pass = TrainingPass::Forward;
        for (std::optional<SliceId> outer = op; outer; outer = m_scan.reader().parent(*outer))
            pass = std::max(pass, m_passOfName(m_scan.reader().slice(*outer).name));
        return pass;
    }

    void addToModules(const ModuleCalls& modules, const DeviceTask& kernel, TrainingPass pass, Nanos called)
    {
        const ModuleCalls::Call* call = modules.callAt(called);
        if (!call)
            return;
        if (m_grouping == CodeGrouping::Layer) {
            if (call->layer)
                m_byNumber[*call->layer].add(kernel, pass, true);
            return;
        }
        for (std::optional<std::size_t> module = call->module; module; module = modules.modules()[*module].parent)
            m_byText[modules.modules()[*module].path].add(kernel, pass, module == call->module);
    }

    CaptureScan& m_scan;
    CodeGrouping m_grouping;
    std::optional<ModuleCalls> m_modules;
    NameMeanings<TrainingPass> m_passOfName{m_scan, passNamed};
    std::map<std::string, CodeTime> m_byText;
    std::map<std::int64_t, CodeTime> m_byNumber;
    Nanos m_all = 0;
};

Table codeTable(const OpenCase& openCase, const Scope& scope, CodeGrouping grouping, const Column& label,
                Progress& progress)
{
    using enum ColumnType;
    Table table = tableByRank({label,
                               {"count", msg("Kernels"), Count},
                               {"device_total_ns", msg("Device Total Time"), Duration,
                                msg("The time of the kernels that it launched, with those of the modules inside it and "
                                    "of its backward pass.")},
                               {"share", msg("Share"), Share},
                               {"device_self_ns", msg("Device Self Time"), Duration},
                               {"forward_ns", msg("Forward pass"), Duration},
                               {"backward_ns", msg("Backward pass"), Duration}});
    progress.setActivity(msg("Adding up the kernels"));
    const auto read = [&](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnDevice(openCase, scan.capture(), scope, progress);
        CodeTimes times(scan, grouping);
        for (const auto& [device, tasks] : range ? readDeviceTasks(scan, *range) : DeviceTasks()) {
            for (const DeviceTask& task : tasks) {
                progress.throwIfCancelled();
                if (task.kind == SliceKind::Kernel)
                    times.add(task);
            }
        }
        return times.rows();
    };
    for (std::vector<TableRow>& rows :
         mapCaptures(openCase.source(), scope.capturesOf(openCase.source()), progress, read))
        std::ranges::move(rows, std::back_inserter(table.rows));
    return table;
}

document::View codeView(CodeGrouping grouping, const Column& label, const Message& title, const Message& whenEmpty)
{
    const auto compute = [=](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        Table table = codeTable(openCase, request.scope, grouping, label, progress);
        if (table.rows.empty())
            table.notes.push_back(whenEmpty);
        return table;
    };
    return {.id = label.key,
            .title = title,
            .compute = compute,
            .charts = {{.title = msg("Device Total Time"), .nameKeys = {label.key}, .valueKey = "device_total_ns"}},
            .limit = document::RowLimit{.asText = 20}};
}

} // namespace

document::View moduleView()
{
    return codeView(CodeGrouping::Module, {"module", msg("Module")}, msg("Modules"), noModulesAdvice());
}

document::View layerView()
{
    return codeView(CodeGrouping::Layer, {"layer", msg("Layer"), ColumnType::Identifier}, msg("Layers"),
                    msg("No recorded module is named like a layer of a model, such as DecoderLayer."));
}

document::View passView()
{
    return codeView(CodeGrouping::Pass, {"pass", msg("Part of the step")}, msg("Forward and backward"),
                    msg("The files do not link these tasks to the host."));
}

document::View lineView()
{
    return codeView(
        CodeGrouping::Line, {"line", msg("Python line")}, msg("Python lines"),
        msg("No Python stacks are recorded. Profile with with_stack=True, and open the trace or database."));
}

} // namespace faultline::performance

#include "importers/logs/fault_files.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/failures/aicore/reading/launch_lines.h"
#include "core/failures/aicore/reading/message_reader.h"
#include "core/failures/aicore/registers.h"
#include "core/precision/tensors/tensor_file.h"
#include "importers/logs/graph_dump.h"
#include "importers/logs/kernel_metadata.h"
#include "importers/logs/kernel_object.h"
#include "importers/logs/text_import.h"

#include <re2/re2.h>

#include <algorithm>

namespace faultline {
namespace {

std::string baseName(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

/// What the path of a dump says: `data-dump/<device>/exception_info.<stream>.<task>.<time>`,
/// or `<type>.<name>.<task>.<time>`.
Fault faultInDumpName(const BundleFile& file)
{
    static const RE2 devicePattern(R"(/data-dump/(\d+)/)", RE2::Latin1);
    static const RE2 namePattern(R"((?:exception_info\.(\d+)|[^.]+\.(.+))\.(\d+)\.\d{16,17})", RE2::Latin1);
    std::string device;
    std::string stream;
    std::string op;
    std::string task;
    RE2::PartialMatch(file.name, devicePattern, &device);
    RE2::FullMatch(baseName(file.name), namePattern, &stream, &op, &task);

    Fault fault{.origin = file.origin,
                .device = parseInteger(device),
                .stream = parseInteger(stream),
                .task = parseInteger(task)};
    if (!op.empty())
        fault.op = op;
    fault.clues.push_back({.kind = ClueKind::DumpFile, .line = {file.name, 0, baseName(file.name)}});
    return fault;
}

/// The tensors that a dump's own copy of the log describes.
std::vector<Tensor> tensorsInLogCopy(const std::string& file, std::string_view lines)
{
    Passage passage;
    forEachLine(lines, [&](std::string_view line) { passage.addLine(0, line); });
    std::vector<LogRecord> records;
    MessageReader(file, {}).read(passage, records);

    Fault described;
    LaunchLines launch;
    for (const LogRecord& record : records)
        launch.add(record.clue, described);
    return described.loggedTensors;
}

/// A dump that was rebuilt from the kernel's arguments has no types. The log or the kernel's metadata may.
void completeTensor(Tensor& tensor, const Fault& fault)
{
    const auto logged = std::ranges::find_if(fault.loggedTensors, [&](const Tensor& other) {
        return tensor.slot && other.slot ? tensor.slot == other.slot
                                         : tensor.role == other.role && tensor.index == other.index;
    });
    if (logged != fault.loggedTensors.end()) {
        tensor.address = logged->address;
        tensor.slot = logged->slot;
        tensor.dtype = tensor.dtype.empty() ? logged->dtype : tensor.dtype;
        tensor.shape = tensor.shape ? tensor.shape : logged->shape;
    }

    // An absent optional tensor shifts the others, so positions count only if all are there.
    if (!tensor.dtype.empty() || !fault.metadata || (tensor.role != "input" && tensor.role != "output"))
        return;
    const std::vector<std::string>& dtypes =
        tensor.role == "input" ? fault.metadata->inputTypes : fault.metadata->outputTypes;
    if (std::ranges::count(fault.dumpedTensors, tensor.role, &Tensor::role) == std::ssize(dtypes))
        tensor.dtype = dtypes[static_cast<std::size_t>(tensor.index)];
}

std::vector<LogLine> excerptOf(const std::string& file, std::string_view text, std::int64_t centre)
{
    constexpr std::int64_t reach = 3;
    constexpr std::size_t longestShown = 300;
    std::vector<LogLine> excerpt;
    std::int64_t number = 0;
    forEachLine(text, [&](std::string_view line) {
        if (std::abs(++number - centre) <= reach)
            excerpt.push_back({file, number, std::string(line.substr(0, longestShown))});
    });
    return excerpt;
}

} // namespace

FaultFiles::FaultFiles(Bundle& bundle, const std::vector<KernelMetadata>& metadata) : m_bundle(bundle)
{
    for (Fault& fault : bundle.faults) {
        if (const KernelMetadata* found = fault.kernel ? findKernelMetadata(metadata, *fault.kernel) : nullptr) {
            fault.metadata = *found;
            fault.metadata->entryPoints.clear();
        }
    }

    for (const BundleFile& file : bundle.files) {
        if (file.role == FileRole::Dump && !file.isDamaged)
            matchDump(file);
        else if (file.role == FileRole::KernelObject || file.role == FileRole::KernelSource ||
                 file.role == FileRole::Graph)
            matchKernelFile(file);
    }
}

/// By the name in the log; failing that, by the ids in the file's name.
void FaultFiles::matchDump(const BundleFile& file)
{
    const Fault named = faultInDumpName(file);
    const auto fit = [&](const Fault& fault) {
        const Clue* logged = fault.clue(ClueKind::DumpFile);
        if (logged && baseName(logged->field("path")) == baseName(file.name))
            return fault.origin == file.origin ? 3 : 2;
        const bool agrees = named.task && named.task == fault.task &&
                            named.stream.value_or(fault.stream.value_or(0)) == fault.stream.value_or(0) &&
                            (!named.device || !fault.device || named.device == fault.device);
        return !logged && agrees ? 1 : 0;
    };

    auto best = std::ranges::max_element(m_bundle.faults, {}, fit);
    if (best == m_bundle.faults.end() || fit(*best) == 0) {
        // Ordinary data dumps have the same format, and mean no fault.
        if (!contains(file.name, "/data-dump/") && !baseName(file.name).starts_with("exception_info."))
            return;
        best = m_bundle.faults.insert(m_bundle.faults.end(), named);
    }
    m_readers[file.name] = {FileRole::Dump, {static_cast<std::size_t>(best - m_bundle.faults.begin())}};
}

void FaultFiles::matchKernelFile(const BundleFile& file)
{
    static const RE2 stemPattern(R"((.+?)(?:_host|_loc)?\.\w+)", RE2::Latin1);
    std::string stem;
    RE2::FullMatch(baseName(file.name), stemPattern, &stem);

    Readers readers{file.role};
    for (std::size_t i = 0; i < m_bundle.faults.size(); ++i) {
        const Fault& fault = m_bundle.faults[i];
        const bool isOwn = !stem.empty() && (fault.kernel.value_or("").starts_with(stem) ||
                                             (fault.metadata && fault.metadata->binaryName == stem));
        if (file.role == FileRole::Graph ? contains(file.name, "Build") && (fault.kernel || fault.op) : isOwn)
            readers.faults.push_back(i);
    }
    if (!readers.faults.empty())
        m_readers[file.name] = std::move(readers);
}

void FaultFiles::read(InputFile& file)
{
    const Readers& readers = m_readers.at(file.name());
    if (readers.role == FileRole::Dump)
        return readDump(file, m_bundle.faults[readers.faults.front()]);

    if (readers.role == FileRole::Graph) {
        const GraphDump graph(file);
        for (const std::size_t i : readers.faults) {
            Fault& fault = m_bundle.faults[i];
            std::ranges::move(graph.nodesOf(fault.op.value_or(""), fault.kernel.value_or("")),
                              std::back_inserter(fault.graphNodes));
        }
        return;
    }

    const std::string content = readWhole(file);
    for (const std::size_t i : readers.faults) {
        if (readers.role == FileRole::KernelObject)
            readObject(file.name(), content, m_bundle.faults[i]);
        else
            m_sources[i][file.name()] = content;
    }
}

void FaultFiles::readDump(InputFile& file, Fault& fault)
{
    TensorHeader header = readDumpHeader(file);
    if (fault.loggedTensors.empty())
        fault.loggedTensors = tensorsInLogCopy(file.name(), header.logLines);
    if (!fault.op && !header.opName.empty())
        fault.op = header.opName;

    fault.dumpedTensors = header.tensors;
    for (Tensor& tensor : header.tensors)
        completeTensor(tensor, fault);

    const std::optional<Message> cut = readTensorData(file, header);
    fault.dumpFile = file.name();
    fault.dumpedTensors = std::move(header.tensors);
    if (cut)
        throw Error(*cut);
}

/// What the runtime located itself is better than an estimate.
void FaultFiles::readObject(const std::string& name, const std::string& object, Fault& fault)
{
    const std::optional<std::uint64_t> offset = failingOffset(fault);
    if (!offset || !fault.kernel || !fault.source.file.empty())
        return;

    if (std::optional<SourceLocation> location = locateInObject(object, *fault.kernel, *offset)) {
        fault.source = std::move(*location);
        fault.source.object = name;
    }
}

void FaultFiles::finish()
{
    for (const auto& [index, files] : m_sources) {
        SourceLocation& source = m_bundle.faults[index].source;
        for (const auto& [name, text] : files) {
            if (baseName(name) == baseName(source.file))
                source.excerpt = excerptOf(name, text, source.line);
            else if (name.ends_with(".json") && source.file.ends_with(".cce"))
                source.pythonPlace =
                    attempt([&, &json = text] { return pythonPlaceOf(json, source.line); }).value_or("");
        }
    }
}

} // namespace faultline

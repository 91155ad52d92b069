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

#include <algorithm>

namespace faultline::importers {
namespace {

/// The tensors that a dump's own copy of the log describes.
std::vector<Tensor> tensorsInLogCopy(const std::string& file, std::string_view lines)
{
    failures::Passage passage;
    forEachLine(lines, [&](std::string_view line) { passage.addLine(0, line); });
    std::vector<failures::LogRecord> records;
    failures::MessageReader(file, {}).read(passage, records);

    Fault described;
    failures::LaunchLines launch;
    for (const failures::LogRecord& record : records)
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
        ++number;
        if (std::abs(number - centre) <= reach)
            excerpt.push_back({file, number, std::string(line.substr(0, longestShown))});
    });
    return excerpt;
}

} // namespace

void FaultFiles::read(InputFile& file)
{
    const failures::NeededFile& needed = m_needed.at(file.name());
    if (needed.role == FileRole::Dump) {
        readDump(file, m_faults[needed.faults.front()]);
        return;
    }

    if (needed.role == FileRole::Graph) {
        const GraphDump graph(file);
        for (const std::size_t i : needed.faults) {
            Fault& fault = m_faults[i];
            std::ranges::move(graph.nodesOf(fault.op.value_or(""), fault.kernel.value_or("")),
                              std::back_inserter(fault.graphNodes));
        }
        return;
    }

    const std::string content = readWhole(file);
    for (const std::size_t i : needed.faults) {
        if (needed.role == FileRole::KernelObject)
            readObject(file.name(), content, m_faults[i]);
        else
            m_sources[i][file.name()] = content;
    }
}

void FaultFiles::readDump(InputFile& file, Fault& fault)
{
    precision::TensorHeader header = precision::readDumpHeader(file);
    if (fault.loggedTensors.empty())
        fault.loggedTensors = tensorsInLogCopy(file.name(), header.logLines);
    if (!fault.op && !header.opName.empty())
        fault.op = header.opName;

    fault.dumpedTensors = header.tensors;
    for (Tensor& tensor : header.tensors)
        completeTensor(tensor, fault);

    const std::optional<Message> cut = precision::readTensorData(file, header);
    fault.dumpFile = file.name();
    fault.dumpedTensors = std::move(header.tensors);
    if (cut)
        throw Error(*cut);
}

/// What the runtime located itself is better than an estimate.
void FaultFiles::readObject(const std::string& name, const std::string& object, Fault& fault)
{
    const std::optional<std::uint64_t> offset = failures::failingOffset(fault);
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
        SourceLocation& source = m_faults[index].source;
        for (const auto& [name, text] : files) {
            if (failures::fileNameOf(name) == failures::fileNameOf(source.file))
                source.excerpt = excerptOf(name, text, source.line);
            else if (name.ends_with(".json") && source.file.ends_with(".cce"))
                source.pythonPlace =
                    attempt([&, &json = text] { return pythonPlaceOf(json, source.line); }).value_or("");
        }
    }
}

} // namespace faultline::importers

#include "tests/fuzz/targets.h"

#include "core/base/path.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/case/model/mstx_message.h"
#include "core/chips/history/history_tables.h"
#include "core/chips/history/history_writer.h"
#include "core/chips/results/stress_scanner.h"
#include "core/failures/codes/explain.h"
#include "core/hosts/devices/device_list.h"
#include "core/hosts/devices/npu_smi.h"
#include "core/hosts/rank_table/rank_table.h"
#include "core/hosts/recording/collector/wire.h"
#include "core/hosts/recording/recording.h"
#include "core/precision/graphs/compare_graphs.h"
#include "core/precision/tensors/compare_tensors.h"
#include "core/precision/tensors/tensor_file.h"
#include "core/workspace/report/chip_report.h"
#include "core/workspace/report/report_choices.h"
#include "importers/logs/graph_dump.h"
#include "tests/fuzz/readers.h"
#include "tests/fuzz/seeds.h"

#include <fstream>

namespace faultline {

namespace {

Path savedAs(const char* name, std::string_view content)
{
    Path path = freshFolder() / name;
    std::ofstream(path) << content;
    return path;
}

Path editedCopyOf(const Path& seed, std::string_view edits)
{
    Path path = freshFolder() / seed.filename();
    copy_file(seed, path);
    editDatabase(path, edits);
    return path;
}

void readFiles(std::span<const char* const> names, std::string_view input)
{
    useCase(importFolder(writeFiles(names, input)));
}

void readOneFile(const char* name, std::string_view input)
{
    useCase(importFolder(savedAs(name, input).parent_path()));
}

/// As it is, and with a checksum that fits.
void readRecording(std::string_view input)
{
    std::string frame(input);
    frame.resize(std::max(frame.size(), sizeof(wire::FrameHeader)));
    useCase(importFolder(savedAs("a.flrec", wire::recordingMark + wire::packed(frame) + frame).parent_path()));
}

void readTensors(std::string_view input)
{
    const Path path = savedAs("a", input);
    InputFile file = InputFile::open(path, "a");
    TensorHeader header = readTensorHeader(file);
    readTensorData(file, header, path.parent_path() / "exported");
    Progress progress;
    compareTensors({path, path}, {}, progress);
}

void readGraph(std::string_view input)
{
    const Path path = savedAs("a.txt", input);
    const Path other = path.parent_path() / "b.txt";
    std::ofstream(other) << graphSeeds().front();
    InputFile file = InputFile::open(path, "a");
    GraphDump(file).nodesOf({}, "te_mul");
    Progress progress;
    compareGraphs({path, other}, {}, progress);
}

void useHistory(const Path& path)
{
    const History history(path);
    const Fleet fleet = history.fleet();
    fleet.headline();
    fleetTable(fleet.chips, fleet.now, Audience::People);
    stressRunTable(history.runs({}), Audience::People);
    for (const ChipSummary& chip : fleet.chips)
        reportOfChip(history, chip.id);
}

void readHistory(std::string_view edits)
{
    const Path path = editedCopyOf(seedHistory(), edits);
    Progress progress;
    std::ignore = attempt([&] { HistoryWriter(path.parent_path() / "own.db").merge(path, progress); });
    useHistory(path);
}

void readStressText(std::string_view input)
{
    std::vector<StressRun> runs = stressRunsIn(input, {.host = "h"});
    if (runs.empty())
        return;
    const Path path = freshFolder() / "history.db";
    HistoryWriter(path).add(runs);
    useHistory(path);
}

void readHostText(std::string_view input)
{
    std::ignore = attempt([&] { parseNpuSmi(input); });
    std::ignore = attempt([&] { makeRankTable({{Hccn::parse(input, "a"), "a"}}); });
    checkRankTable(input, "a", {});
}

void readValue(std::string_view input)
{
    std::string text(input);
    Moment::parse(text).value_or(Moment()).text();
    parseUtcOffset(text);
    parseLogHead(text, 2026);
    parseScaled(text, 3);
    parseMstxMessage(text, "communication");
    explainCode(text);
    maskSecrets(text);
    std::ignore = attempt([&] { ReportChoices::parse(input); });
    parseDeviceList(input);
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static const std::vector<FuzzTarget> targets = {
        {"trace", std::bind_front(readFiles, traceNames), traceSeeds},
        {"tables", std::bind_front(readFiles, tableNames), tableSeeds},
        {"database",
         [](std::string_view edits) { useCase(importFolder(editedCopyOf(seedProfile(), edits).parent_path())); },
         [] { return editSeeds(seedProfile()); }},
        {"recording", readRecording, recordingSeeds},
        {"logs", std::bind_front(readFiles, logNames), logSeeds},
        {"tensors", readTensors, tensorSeeds},
        {"saved_tensors", readTensors, savedTensorSeeds},
        {"curves", std::bind_front(readOneFile, "train_log.json"), curveSeeds},
        {"pickle", std::bind_front(readOneFile, "hccl_trace_rank_1"), pickleSeeds},
        {"snapshot", std::bind_front(readOneFile, "a.pickle"), snapshotSeeds},
        {"kernel_profile", std::bind_front(readOneFile, "visualize_data.bin"), kernelProfileSeeds},
        {"serving",
         [](std::string_view edits) { useCase(importFolder(editedCopyOf(seedServer(), edits).parent_path())); },
         [] { return editSeeds(seedServer()); }},
        {"graph", readGraph, graphSeeds},
        {"archive", std::bind_front(readOneFile, "a.tar"), archiveSeeds},
        {"case", [](std::string_view edits) { useCase(required(Case::open(editedCopyOf(seedCase(), edits)))); },
         [] { return editSeeds(seedCase()); }},
        {"history", readHistory, [] { return editSeeds(seedHistory()); }},
        {"stress", readStressText, stressSeeds},
        {"host", readHostText, hostSeeds},
        {"values", readValue, valueSeeds}};
    return targets;
}

} // namespace faultline

#include "app/demo/demo_kernel.h"

#include "app/demo/demo_bundle.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>

namespace faultline::app {

namespace {

constexpr int demoKernelBlocks = 40;

constexpr const char* demoKernelSource = R"(// Synthetic. It stands for a kernel, and was never compiled.
__aicore__ inline void Process()
{
    for (int tile = 0; tile < tileCount; ++tile) {
        DataCopy(xLocal, xGlobal[tile * tileLength], tileLength);
        Exp(yLocal, xLocal, tileLength);
        Muls(yLocal, yLocal, scale, tileLength);
        DataCopy(yGlobal[tile * tileLength], yLocal, tileLength);
    }
}
)";

double microsOfDemoBlock(int block, bool isTuned)
{
    const double jitter = block * 7 % 5 * 0.2;
    if (isTuned)
        return 44 + jitter;
    return (block >= demoKernelBlocks - 4 ? 78 : 40) + jitter;
}

nlohmann::json demoKernelBasics(bool isTuned)
{
    nlohmann::json rows;
    for (int block = 0; block < demoKernelBlocks; ++block)
        rows.push_back({{"value", {std::to_string(block), std::to_string(microsOfDemoBlock(block, isTuned))}}});
    return {{"name", "ScaledExp_0123456789abcdef0123456789abcdef_1"},
            {"soc", "Ascend910B4"},
            {"op_type", "vector"},
            {"block_dim", std::to_string(demoKernelBlocks)},
            {"duration", isTuned ? 47.6 : 81.3},
            {"device_id", "0"},
            {"block_detail", {{"head_name", {"Block ID", "Vector0 Duration (us)"}}, {"row", rows}}}};
}

std::string demoKernelCounters()
{
    nlohmann::json shares;
    nlohmann::json cores;
    nlohmann::json tables;
    for (int block = 0; block < demoKernelBlocks; ++block) {
        shares.push_back({{"block_id", block},
                          {"block_type", "vector0"},
                          {"name", "Vector All Active"},
                          {"unit", 3},
                          {"value", 31.0}});
        nlohmann::json paths;
        for (const auto& [path, bandwidth, percent] : {std::tuple(0, 14.2, -1.0),
                                                       {1, 6.1, -1.0},
                                                       {12, 18.9, 9.7},
                                                       {13, 18.9, 10.7},
                                                       {14, 37.8, -1.0},
                                                       {15, 37.8, -1.0}})
            paths.push_back({{"memory_path", path}, {"bandwidth", bandwidth}, {"peak_ratio", percent}});
        cores.push_back(
            {{"core_no", block}, {"L2cache", {{"hit", 250}, {"total_request", 1000}}}, {"memory_unit", paths}});
        nlohmann::json rows;
        for (const auto& [pipe, percent] : {std::pair("MTE2", 86.0), {"MTE3", 42.0}, {"Scalar", 12.0}})
            rows.push_back({{"name", pipe}, {"value", nlohmann::json::array({percent})}});
        const nlohmann::json table = {
            {"table_name", "Pipe"}, {"header_name", nlohmann::json::array({"", "active rate(%)"})}, {"row", rows}};
        tables.push_back({{"block_id", block}, {"table_detail", nlohmann::json::array({table})}});
    }
    return demoContainerBlock(6, nlohmann::json{{"subblock_detail", shares}}.dump()) +
           demoContainerBlock(8, nlohmann::json{{"core_memory_map", cores}}.dump()) +
           demoContainerBlock(9, nlohmann::json{{"table_per_block", tables}}.dump());
}

/// The hot lines, their instructions, and those of the first core over time.
std::string demoKernelCode()
{
    struct Instruction {
        int line;
        const char* name;
        const char* pipe;
        double micros;
    };

    constexpr std::array instructions = {
        Instruction{5, "MOV_OUT_TO_UB", "MTE2", 2.15}, Instruction{6, "VEXP", "VECTOR", 0.55},
        Instruction{7, "VMULS", "VECTOR", 0.22}, Instruction{8, "MOV_UB_TO_OUT", "MTE3", 1.05}};
    constexpr int tiles = 16;
    nlohmann::json lines;
    nlohmann::json listing;
    nlohmann::json events;
    double offset = 0;
    for (const Instruction& instruction : instructions) {
        const nlohmann::json cycles = nlohmann::json::array({static_cast<int>(instruction.micros * 1650 * tiles)});
        const std::string place = fmt::format("/job/scaled_exp.cpp:{}", instruction.line);
        lines.push_back({{"Line", instruction.line},
                         {"Cycles", cycles},
                         {"Instructions Executed", nlohmann::json::array({tiles})}});
        listing.push_back({{"Address", fmt::format("0x{:x}", 0x1000 + 4 * instruction.line)},
                           {"Source", instruction.name},
                           {"AscendC Inner Code", place},
                           {"Pipe", instruction.pipe},
                           {"Cycles", cycles},
                           {"Instructions Executed", nlohmann::json::array({tiles})}});
        for (int tile = 0; tile < tiles; ++tile)
            events.push_back({{"ph", "X"},
                              {"name", instruction.name},
                              {"pid", "core0.veccore0"},
                              {"tid", instruction.pipe},
                              {"ts", 2.4 * tile + offset},
                              {"dur", instruction.micros},
                              {"args", {{"code", place}}}});
        offset += instruction.micros;
    }
    const nlohmann::json file = {{"Source", "/job/scaled_exp.cpp"}, {"Lines", lines}};
    return demoContainerBlock(1, demoKernelSource, "/job/scaled_exp.cpp") +
           demoContainerBlock(
               2, nlohmann::json{{"profilingType", "op"}, {"schemaVersion", 1}, {"traceEvents", events}}.dump()) +
           demoContainerBlock(3, nlohmann::json{{"Files", nlohmann::json::array({file})}}.dump()) +
           demoContainerBlock(4, nlohmann::json{{"Instructions", listing}}.dump());
}

} // namespace

std::string demoContainerBlock(int type, std::string content, const std::string& path)
{
    constexpr std::size_t pathSize = 4096;
    const std::size_t padding = (4 - content.size() % 4) % 4;
    content.append(padding, '\0');

    std::string block;
    for (int byte = 0; byte < 8; ++byte)
        block += static_cast<char>(content.size() >> (8 * byte));
    block += {static_cast<char>(type), static_cast<char>(padding), 'Z', 'Z'};
    if (!path.empty())
        block += path + std::string(pathSize - path.size(), '\0');
    return block + content;
}

std::string containerOfDemoKernel(bool isTuned)
{
    const double teraflops = isTuned ? 0.176 : 0.103;
    const nlohmann::json memory = {
        {"bw_name", "GM Read + Write"}, {"bw", 0.8}, {"computility", 8.45}, {"point", {0.31, teraflops}}};
    const nlohmann::json cache = {
        {"bw_name", "L2 Read + Write"}, {"bw", 4}, {"computility", 8.45}, {"point", {0.17, teraflops}}};
    const nlohmann::json chart = {{"title", "GM/L2"}, {"rooflines", {memory, cache}}};
    return demoContainerBlock(5, demoKernelBasics(isTuned).dump()) + demoKernelCounters() +
           demoContainerBlock(13, nlohmann::json{{"multiple_rooflines", nlohmann::json::array({chart})}}.dump()) +
           demoKernelCode();
}

void writeDemoKernels(const Path& folder)
{
    writeDemoFile(folder / "base/OPPROF_20260302100000_AAAAAAAAAAAAAAAA/visualize_data.bin",
                  containerOfDemoKernel(false));
    writeDemoFile(folder / "tuned/OPPROF_20260302110000_BBBBBBBBBBBBBBBB/visualize_data.bin",
                  containerOfDemoKernel(true));
}

} // namespace faultline::app

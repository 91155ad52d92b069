#include "app/demo/demo_bundle.h"

#include "core/base/calendar.h"
#include "core/base/result.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <fstream>

namespace faultline::app {
namespace {

constexpr std::string_view kernelFile = "GatherV3_5d0c3a7be1f24968a0d7c41e9b3f6a12_high_performance";

std::tm hostClock(Nanos time)
{
    return calendarTimeOf(time + DemoJob::zoneOffset);
}

std::string fileStamp(Nanos time)
{
    return fmt::format("{:%Y%m%d%H%M%S}{:03}", hostClock(time), time / 1'000'000 % 1000);
}

/// The CANN log of one process.
class DemoLog {
public:
    DemoLog(int pid, Nanos start) : m_pid(pid), m_start(start), m_time(start) {}

    DemoLog& after(Nanos delay)
    {
        m_time += delay;
        return *this;
    }

    DemoLog& add(std::string_view level, std::string_view module, std::string_view text)
    {
        m_time += 23'000;
        m_text +=
            fmt::format("[{}] {}({},python3):{:%Y-%m-%d-%H:%M:%S}.{:03}.{:03} [synthetic.cc:1]{} Demo:{}\n", level,
                        module, m_pid, hostClock(m_time), m_time / 1'000'000 % 1000, m_time / 1000 % 1000, m_pid, text);
        return *this;
    }

    DemoLog& error(std::string_view text) { return add("ERROR", "RUNTIME", text); }

    void save(const Path& folder) const
    {
        writeDemoFile(folder / "plog" / fmt::format("plog-{}_{}.log", m_pid, fileStamp(m_start)), m_text);
    }

private:
    int m_pid;
    Nanos m_start;
    Nanos m_time;
    std::string m_text;
};

DemoLog faultLog(const DemoJob& job, const DemoTask& kernel)
{
    const int device = DemoJob::deviceOf(job.faultyRank());
    DemoLog log(DemoJob::pidOf(job.faultyRank()), kernel.time.end + 350'000);
    log.error(fmt::format("Task run failed, device_id={}, stream_id={}, task_id={}, sqe_type=0(ffts), errType=0x1(task "
                          "exception), sqSwStatus=0",
                          device, kernel.stream, kernel.task));

    for (const int core : {17, 18}) {
        log.error(fmt::format("The error from device(chipId:{}, dieId:0), serial number is 1, there is an exception of "
                              "aivec error, core id is {}, error code = 0, "
                              "dump info: pc start: 0x12c0c1a04000, current: 0x12c0c1a04a3c, vec error info: "
                              "0x3a1100528d, mte error info: 0x8203000071, "
                              "ifu error info: 0x1f2a00c3e1000, ccu error info: 0x40b1c00041000071, cube error info: "
                              "0, biu error info: 0, "
                              "aic error mask: 0x6500020bd00028c, para base: 0x12c100340000.",
                              device, core));
        log.error(fmt::format("The extend info: errcode:(0, 0, 0) errorStr: timeout or trap error. fixp_error0 info: "
                              "0x3000071, fixp_error1 info: 0x82, "
                              "fsmId:0, tslot:2, thread:0, ctxid:0, blk:{}, sublk:0, subErrType:2.",
                              core + 12));
    }

    log.error("Kernel task happen error, retCode=0x31, [vector core exception].");
    log.error(fmt::format("Aicore kernel execute failed, device_id={0}, stream_id={1}, report_stream_id={1}, "
                          "task_id={2}, flip_num=0, fault kernel_name={3}_10330, "
                          "fault kernel info ext=none, program id=4, hash=7203114955017762031.",
                          device, kernel.stream, kernel.task, kernelFile));
    log.error("[AIC_INFO] args(0 to 6) after execute:0x12c200000000, 0x12c340010000, 0x12c100340030, 0x12c340200000, "
              "0x12c342400000, 0x12c100340038,");
    log.error("tilingKey = 10330, print 1 Times totalLen=(6*8), argsSize=48, blockDim=48");
    for (const char* line :
         {"node_name:GatherV3AiCore, node_type:aclnnEmbedding, stream_id:2,",
          "input:0;shape:[151936,2048];format:ND;dtype:DT_BF16;addr:0x12c200000000;size:622329856 bytes",
          "input:1;shape:[8192];format:ND;dtype:DT_INT64;addr:0x12c340010000;size:65536 bytes",
          "output:0;shape:[8192,2048];format:ND;dtype:DT_BF16;addr:0x12c340200000;size:33554432 bytes"})
        log.add("INFO", "IDEDD", fmt::format("[AIC_INFO] {}", line));
    log.after(1'800'000'000)
        .add("ERROR", "IDEDD",
             fmt::format("[ASSERT] [CANN_VERSION : 8.3.RC1][TimeStamp : 0] gather_v3/gather_v3_base.h:137: Assertion "
                         "`(0 <= val && val < this->gxSize_)' Index {} out of range[0 {})!",
                         DemoJob::badToken, DemoJob::vocabulary));
    log.error("ErrCode=507035, desc=[vector core exception], InnerCode=0x715005e");
    return log;
}

/// The healthy ranks wait in the next all-reduce until HCCL gives up.
DemoLog timeoutLog(const DemoJob& job, int rank, Nanos faultTime)
{
    const std::int64_t allReducesPerStep =
        std::ranges::count(demoStepScript(), DemoAction::AllReduce, &DemoAction::type);
    DemoLog log(DemoJob::pidOf(rank), faultTime + 1836 * oneSecond + rank * oneSecond / 100);
    log.add("ERROR", "HCCL",
            fmt::format("Task run failed, base information is streamID:[{}], taskID[900], tag[AllReduce_{}], "
                        "AlgType(level 0-1-2):[fullmesh-ring-ring].",
                        DemoJob::communicationStream, DemoJob::group));
    log.add("ERROR", "HCCL",
            fmt::format("Task run failed, groupRank information is group:[{}], user define information[], "
                        "rankSize[{}], rankId[{}].",
                        DemoJob::group, job.size.ranks, rank));
    log.add("ERROR", "HCCL",
            fmt::format("Task run failed, opData information is deviceId[{}], index[{}], count[50331648], "
                        "reduceType[sum], dataType[bfp16].",
                        DemoJob::deviceOf(rank), job.size.steps * allReducesPerStep));
    return log;
}

DemoLog startupLog(const DemoJob& job, int rank)
{
    DemoLog log(DemoJob::pidOf(rank), DemoJob::start - 140'000'000'000);
    log.add("INFO", "RUNTIME", "soc version is Ascend910B3");
    log.add("INFO", "HCCL",
            fmt::format("hcclCommInitInfo:commId[demo], rank[{}], totalRanks[{}], serverId[{}], "
                        "deviceType[2],logicDevId[{}], identifier[{}]",
                        rank, job.size.ranks, DemoJob::hostOf(rank), DemoJob::deviceOf(rank), DemoJob::group));
    return log;
}

} // namespace

void writeDemoBundle(const Path& folder, const DemoJob& job, const DemoTask& failedKernel)
{
    const Path root = folder / ("asys_output_" + fileStamp(failedKernel.time.end + 2'400'000'000'000));
    const Path logs = root / "dfx/log/host/cann";
    faultLog(job, failedKernel).save(logs / "debug");

    for (int rank = 0; rank < job.size.ranks; ++rank) {
        if (DemoJob::hostOf(rank) != DemoJob::hostOf(job.faultyRank()))
            continue;
        startupLog(job, rank).save(logs / "run");
        if (rank != job.faultyRank())
            timeoutLog(job, rank, failedKernel.time.end).save(logs / "debug");
    }

    writeDemoFile(
        root / "dfx/ops" / fmt::format("{}.json", kernelFile),
        fmt::format(
            R"({{"binFileName": "{0}", "binFileSuffix": ".o", "kernelName": "{0}", "kernelList": [{{"kernelName": "{0}_10330"}}], )"
            R"("coreType": "VectorCore", "blockDim": -1, "debugOptions": "assert", "compileInfo": {{}}, "parameters": [null, null, null, null], )"
            R"("filePath": "ascend910b/gather_v3/{0}.json"}})"
            "\n",
            kernelFile));
}

void writeDemoFile(const Path& path, std::string_view content)
{
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << content).flush())
        throw Error(msg("%1: cannot be written: %2").with(path.string(), std::generic_category().message(errno)));
}

} // namespace faultline::app

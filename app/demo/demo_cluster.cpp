#include "app/demo/demo_cluster.h"

#include "app/demo/demo_bundle.h"

#include <fmt/core.h>

#include <algorithm>

namespace faultline::app {

namespace {

constexpr int ranksOfHost = 8;

/// One process of the job, and the lines that it writes.
class DemoRank {
public:
    DemoRank(const Path& folder, int rank, int rankCount)
        : m_rank(rank),
          m_rankCount(rankCount),
          m_host(rank / ranksOfHost),
          m_device(rank % ranksOfHost),
          m_pid(41'200 + 7 * m_device),
          m_folder(folder / fmt::format("worker-{}", m_host))
    {}

    void writeStart() const
    {
        std::string log = record("INFO", "10:00:00", "HCCL_EXEC_TIMEOUT set by environment to [1800]s");
        for (const Group& group : {Group{"world", m_rankCount, m_rank}, tensorGroup(), dataGroup()}) {
            log += record("INFO", "10:00:02",
                          fmt::format("SetupAgent rankNum[{}], rank[{}], rootInfo identifier[{}], "
                                      "server[10.0.{}.{}%eth0], logicDevId[{}], phydevId[{}], deviceIp[29.{}.{}.{}]",
                                      group.size, group.rank, group.name, m_host / 200, m_host % 200 + 10, m_device,
                                      m_device, m_host / 200, m_host % 200, m_device + 10));
        }
        writePlog("run", log);
    }

    void writeTimeout(bool isOnFailedHost) const
    {
        const Group group = isOnFailedHost ? tensorGroup() : dataGroup();
        const std::string time = isOnFailedHost ? "13:17:41" : "13:17:43";
        writePlog("debug",
                  record("ERROR", time,
                         fmt::format("Task run failed, base information is streamID:[3], taskID[9120], taskType[Notify "
                                     "Wait], tag[AllReduce_{}], AlgType(level 0-1-2):[ring-ring-ring].",
                                     group.name)) +
                      record("ERROR", time,
                             fmt::format("Task run failed, groupRank information is group:[{}], user define "
                                         "information[], rankSize[{}], rankId[{}].",
                                         group.name, group.size, group.rank)) +
                      record("ERROR", time,
                             fmt::format("Task run failed, opData information is deviceId[{}], index[8412], "
                                         "count[50331648], reduceType[sum], dataType[bfp16].",
                                         m_device)));
        writeConsole(
            fmt::format("[rank{0}]: Traceback (most recent call last):\n[rank{0}]:   File \"/work/train.py\", line "
                        "214, in train_step\n"
                        "[rank{0}]: RuntimeError: NPU function error: AclrtSynchronizeDevice, error code is 507048\n"
                        "[ERROR] 2026-03-02-{1} (PID:{2}, Device:{3}, RankID:{0}) ERR00100 PTA call acl api failed\n",
                        m_rank, time, m_pid, m_device));
    }

    void writeMemoryError() const
    {
        writeDemoFile(m_folder /
                          fmt::format("device_log/slog/dev-os-{}/run/event/event_20260302100000000.log", m_device),
                      "[EVENT] DRV(2101,dmp_daemon):2026-03-02-12:47:41.208.114 [synthetic.c:1] Fault event. "
                      "(event_id=0x80e01801; assertion=1)\n");
        writeConsole("");
    }

private:
    struct Group {
        std::string name;
        int size = 0;
        int rank = 0;
    };

    Group tensorGroup() const
    {
        return {fmt::format("tensor_{}", m_host), std::min(ranksOfHost, m_rankCount - m_host * ranksOfHost), m_device};
    }

    Group dataGroup() const
    {
        return {fmt::format("data_{}", m_device), (m_rankCount - m_device + ranksOfHost - 1) / ranksOfHost, m_host};
    }

    std::string record(std::string_view level, std::string_view time, std::string_view text) const
    {
        return fmt::format("[{0}] HCCL({1},python3):2026-03-02-{2}.{3:03}.{4:03} [synthetic.cc:1] [{1}]{5}\n", level,
                           m_pid, time, m_rank * 37 % 1000, m_rank / 1000, text);
    }

    void writePlog(const char* kind, const std::string& text) const
    {
        writeDemoFile(m_folder / fmt::format("process_log/{}/plog/plog-{}_20260302100000000.log", kind, m_pid), text);
    }

    void writeConsole(const std::string& ending) const
    {
        writeDemoFile(m_folder / fmt::format("rank-{}.txt", m_rank),
                      "2026-03-02 12:47:36 step 4205 loss 2.114\n2026-03-02 12:47:39 step 4206 loss 2.109\n" + ending);
    }

    int m_rank;
    int m_rankCount;
    int m_host;
    int m_device;
    int m_pid;
    Path m_folder;
};

} // namespace

void writeDemoCluster(const Path& folder, int ranks, Progress& progress)
{
    const int failedRank = ranks * 2 / 3;
    progress.expect(static_cast<std::uint64_t>(ranks));
    for (int rank = 0; rank < ranks; ++rank) {
        progress.throwIfCancelled();
        const DemoRank process(folder, rank, ranks);
        process.writeStart();
        if (rank == failedRank)
            process.writeMemoryError();
        else
            process.writeTimeout(rank / ranksOfHost == failedRank / ranksOfHost);
        progress.advance(1);
    }
}

} // namespace faultline::app

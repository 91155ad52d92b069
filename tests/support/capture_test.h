#pragma once

#include "core/base/path.h"
#include "tests/support/npu_host.h"
#include "tests/support/program.h"
#include "tests/support/rooms.h"

#include <csignal>

namespace faultline {

/// The real program against the doubles: on this machine, and over SSH.
class HostTest : public ProgramTest, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override
    {
        if (isRemote() && !NpuHost::hasSshd())
            GTEST_SKIP() << "sshd is not installed";
        host.emplace(scratch, isRemote());
    }

    static bool isRemote() { return GetParam(); }

    static QStringList hostOption() { return isRemote() ? QStringList{"--host", "npu7"} : QStringList(); }

    /// `arguments` start with the mode. It goes into `folder`, which no vendor tool would take.
    QStringList captureLine(const QStringList& arguments) const
    {
        return QStringList{"capture", arguments.front(),           "-o",    folder.c_str(),
                           "--stage", host->stageParent().c_str(), "--json"} +
               hostOption() + arguments.mid(1);
    }

    ProgramResult capture(const QStringList& arguments) const { return run(captureLine(arguments)); }

    /// For one that is to be stopped.
    Running& startCapture(const QStringList& arguments)
    {
        start(m_capture.emplace().process, captureLine(arguments));
        return *m_capture;
    }

    Lines ask(std::string_view sql) const { return query(scratch.open(folder), sql); }

    bool isStageGone() const { return fs::is_empty(host->stageParent()); }

    /// How many files or folders under `root` have a name that starts so.
    static int countNamed(const Path& root, const std::string& start)
    {
        return static_cast<int>(
            std::ranges::count_if(fs::recursive_directory_iterator(root), [&](const fs::directory_entry& entry) {
                return entry.path().filename().string().starts_with(start);
            }));
    }

    /// All bytes under `root`.
    static std::string contentOf(const Path& root)
    {
        std::string bytes;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root))
            bytes += entry.is_regular_file() ? readFile(entry) : "";
        return bytes;
    }

    std::optional<NpuHost> host;
    Path folder = scratch / "my $capture's; 结果";

private:
    std::optional<Running> m_capture;
};

inline std::string placeName(const testing::TestParamInfo<bool>& info)
{
    return info.param ? "Ssh" : "Local";
}

} // namespace faultline

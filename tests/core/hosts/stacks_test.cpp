#include "core/base/text.h"
#include "tests/support/capture_test.h"

#include <QStandardPaths>

namespace faultline {
namespace {

using Stacks = HostTest;
INSTANTIATE_TEST_SUITE_P(On, Stacks, testing::Bool(), placeName);

constexpr const char* hangingRank = R"(import os, queue, time
def synchronize():
    time.sleep(600)
def next_batch():
    queue.Queue().get()
print("ready", os.getpid(), flush=True)
next_batch() if os.environ["RANK"] == "1" else synchronize()
)";

} // namespace

TEST_P(Stacks, NameTheRankThatIsNotWaiting)
{
    const QString pySpy = QStandardPaths::findExecutable("py-spy");
    if (pySpy.isEmpty())
        GTEST_SKIP() << "py-spy is not installed";
    fs::create_symlink(pySpy.toStdString(), scratch / "host/bin/py-spy");

    const Path script = scratch.write("train.py", hangingRank);
    std::array<std::optional<Running>, 3> ranks;
    for (int rank = 0; std::optional<Running> & process : ranks) {
        process
            .emplace(QStringList{"env", QString("RANK=%1").arg(rank), "python3", script.c_str(), "--token=opensesame"})
            .await("ready");
        ++rank;
    }
    QStringList pids;
    for (std::optional<Running>& process : ranks)
        pids << QString::number(process.value().process.processId());

    const ProgramResult result = capture({"stacks", "--interval", "1", "--pid", pids.join(',')});
    if (contains(result.err, "Permission Denied"))
        GTEST_SKIP() << "py-spy may not read other processes here";
    ASSERT_EQ(result.status, 0) << result.err;
    const nlohmann::json diagnosis = run({"diagnose", folder.c_str(), "--json"}).json();
    EXPECT_THAT(diagnosis["conclusion"].get<std::string>(), HasSubstr("next_batch (train.py:5)"));
    EXPECT_EQ(diagnosis["root"][0]["rank"], 1);
    EXPECT_TRUE(diagnosis["root"][0]["host"].is_string());
    EXPECT_THAT(contentOf(folder), Not(HasSubstr("opensesame")));
    EXPECT_TRUE(isRunning(ranks[1].value().process.processId()));
    EXPECT_TRUE(isStageGone());
}

TEST_P(Stacks, SayWhatIsMissing)
{
    const bool hasPySpy = !QStandardPaths::findExecutable("py-spy").isEmpty();
    const ProgramResult result = capture({"stacks", "--pid", "2147483000"});
    EXPECT_EQ(result.status, 1);
    if (hasPySpy)
        EXPECT_THAT(result.err, HasSubstr("py-spy"));
    else
        EXPECT_THAT(result.err, HasSubstr("pip install py-spy"));
}

} // namespace faultline

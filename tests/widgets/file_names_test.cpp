#include "widgets/logs/file_names.h"

#include <gmock/gmock.h>

namespace faultline {
namespace {

TEST(FileNames, HaveOnlyTheFoldersThatTellThemApart)
{
    using testing::Pair;
    EXPECT_THAT(widgets::distinctFileNames({"/job/a/logs/train.log", "/job/b/logs/train.log", "/job/c/train.log",
                                            "/job/dmesg.txt", "/job/dmesg.txt", "train.log"}),
                testing::ElementsAre(Pair("/job/a/logs/train.log", "a/logs/train.log"),
                                     Pair("/job/b/logs/train.log", "b/logs/train.log"),
                                     Pair("/job/c/train.log", "c/train.log"), Pair("/job/dmesg.txt", "dmesg.txt"),
                                     Pair("train.log", "train.log")));
}

} // namespace
} // namespace faultline

#include "core/precision/dumps/compare_dumps.h"
#include "core/precision/dumps/nan_origin.h"
#include "core/precision/tensors/tensor_stream.h"
#include "tests/support/training_fixture.h"

#include <QString>
#include <fmt/format.h>

namespace faultline {
namespace {

class LayerDumps : public testing::Test {
protected:
    precision::DumpComparison compared(const Lines& base, const std::string& changed)
    {
        return precision::compareDumps(
            {scratch.write("base/dump.json", dumpJsonOf(base)), scratch.write("new/dump.json", changed)}, progress);
    }

    std::string firstDifference(const Lines& base, const Lines& changed)
    {
        const precision::DumpComparison comparison = compared(base, dumpJsonOf(changed));
        return comparison.firstDifference.value_or("none") + ' ' + comparison.cause;
    }

    std::vector<double> elementsOf(const Path& file, std::size_t count)
    {
        precision::TensorStream stream(file, progress);
        stream.start(0, false);
        const std::span<const double> values = stream.read(count);
        return {values.begin(), values.end()};
    }

    Scratch scratch;
    Progress progress;
    const std::string first = dumpedCall("Torch.exp.0.forward", "1", "2");
    const std::string last = dumpedCall("Torch.sum.0.forward", "3", "4");
};

TEST_F(LayerDumps, NameOneFirstDifferenceWithItsCause)
{
    const std::string weight = R"({"type": "torch.Tensor", "dtype": "torch.float32", "shape": [4], "Max": %1})";
    const auto linear = [&](const std::string& largest, const std::string& output) {
        return dumpedCall("Functional.linear.0.forward", "2", output,
                          QString::fromStdString(weight).arg(largest.c_str()).toStdString());
    };
    const auto norm = [](const std::string& eps, const std::string& output) {
        return dumpedCall("Functional.layer_norm.0.forward", "2", output, R"({"type": "float", "value": )" + eps + "}");
    };

    EXPECT_EQ(firstDifference({first, linear("1", "3"), last}, {first, linear("1", "3.0001"), last}), "none ");
    EXPECT_EQ(firstDifference({first, linear("1", "3"), last}, {first, linear("1", "NaN"), last}),
              "Functional.linear.0.forward operator");
    EXPECT_EQ(firstDifference({first, linear("1", "3"), last}, {first, linear("2", "6"), last}),
              "Functional.linear.0.forward weights");
    EXPECT_EQ(firstDifference({first, norm("1e-5", "3")}, {first, norm("1.0", "6")}),
              "Functional.layer_norm.0.forward settings");
    EXPECT_EQ(firstDifference({first, last}, {dumpedCall("Torch.exp.0.forward", "2", "7"), last}),
              "Torch.exp.0.forward inputs");
}

TEST_F(LayerDumps, BlameAFusedCallAndNotTheDataAfterIt)
{
    EXPECT_EQ(firstDifference({first, dumpedCall("Functional.gelu.0.forward", "2", "3"), last},
                              {first, dumpedCall("NPU.npu_fast_gelu.0.forward", "2", "5"),
                               dumpedCall("Torch.sum.0.forward", "5", "7")}),
              "Functional.gelu.0.forward operator");
}

TEST_F(LayerDumps, AreAlignedPastACallThatOneSideAdds)
{
    const auto add = [](int number, const std::string& value) {
        return dumpedCall(fmt::format("Tensor.add.{}.forward", number), "1", value);
    };
    EXPECT_EQ(firstDifference({first, add(0, "5"), last}, {first, add(0, "9"), add(1, "5"), last}), "none ");
}

TEST_F(LayerDumps, OfOtherModelsGetNoVerdictAndACutOneIsReadUpToItsCut)
{
    EXPECT_THROW(compared({first}, dumpJsonOf({last})), Error);

    const std::string whole = dumpJsonOf({first, last});
    const std::string cut = whole.substr(0, whole.size() - 40);
    EXPECT_THAT(errorOf(attempt([&] { return compared({first, last}, cut); })), HasSubstr("cut short"));
    EXPECT_EQ(compared({dumpedCall("Torch.exp.0.forward", "1", "5"), last}, cut).firstDifference,
              "Torch.exp.0.forward");
}

TEST_F(LayerDumps, NameTheRankOnWhichNanBeganAndNotThoseThatReceivedIt)
{
    for (int rank = 0; rank < 3; ++rank) {
        const std::string own = rank == 1 ? "Infinity" : "2";
        scratch.write(
            fmt::format("dump/step4/rank{}/dump.json", rank),
            dumpJsonOf({dumpedCall("Torch.empty.0.forward", "1", "NaN"), dumpedCall("Torch.exp.0.forward", "1", own),
                        dumpedCall("Distributed.all_reduce.0.forward", own, "NaN")}));
    }

    const precision::NumberFinding origin = precision::findNanOrigin(*scratch.open(scratch / "dump"), progress).value();
    EXPECT_EQ(origin.rank, 1);
    EXPECT_EQ(origin.step, 4);
    EXPECT_EQ(origin.entry, "Torch.exp.0.forward");
}

TEST_F(LayerDumps, PayloadsAreReadWithoutPyTorch)
{
    EXPECT_THAT(elementsOf(saveTorchView(scratch / "plain.pt", 8, {2, 2}, {2, 1}), 4), ElementsAre(8, 9, 10, 11));
    EXPECT_THAT(elementsOf(saveTorchView(scratch / "view.pt", 1, {2, 2}, {2, 6}), 4), ElementsAre(1, 7, 3, 9));
    EXPECT_THAT(elementsOf(scratch.write("w.safetensors", safetensorsOf("w", {1.5F, -2})), 2), ElementsAre(1.5, -2));
    EXPECT_THROW(elementsOf(saveTorchView(scratch / "past.pt", 11, {2}, {1}), 2), Error);
}

} // namespace
} // namespace faultline

#include "core/precision/tensors/compare_tensors.h"

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/precision/tensors/tensor_difference.h"
#include "core/precision/tensors/tensor_files.h"
#include "core/precision/tensors/tensor_stream.h"

#include <fmt/format.h>

#include <map>

namespace faultline::precision {

namespace {

struct TensorVerdict {
    std::string name;
    std::optional<Message> failure;
    std::array<std::optional<Tensor>, 2> tensors;
    std::optional<TensorDifference> difference;
    bool isByBytes = false;
};

struct TensorPlaces {
    std::string name;
    std::array<std::optional<std::size_t>, 2> inFiles; ///< Among the tensors of each file.
};

std::string shapeText(const Tensor& tensor)
{
    return tensor.shape ? fmt::format("[{}]", fmt::join(*tensor.shape, ", ")) : "?";
}

Message onlyIn(std::size_t side)
{
    return side == 0 ? msg("only in the first") : msg("only in the second");
}

/// Workspaces hold anything, so they are left out. Lone tensors pair up whatever their roles.
std::vector<TensorPlaces> pairTensors(const std::string& file, const std::array<TensorStream, 2>& streams)
{
    std::array<std::vector<std::size_t>, 2> places;
    for (std::size_t side = 0; side < 2; ++side) {
        const std::vector<Tensor>& tensors = streams[side].header().tensors;
        for (std::size_t place = 0; place < tensors.size(); ++place) {
            if (tensors[place].role != "workspace" && tensors[place].role != "buffer")
                places[side].push_back(place);
        }
    }
    if (places[0].size() == 1 && places[1].size() == 1)
        return {{file, {places[0].front(), places[1].front()}}};

    std::vector<TensorPlaces> pairs;
    std::map<std::string, std::size_t> numbers;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const std::size_t place : places[side]) {
            const Tensor& tensor = streams[side].header().tensors[place];
            const auto [number, isNew] = numbers.try_emplace(fmt::format("{}: {}", file, tensor.label()), pairs.size());
            if (isNew)
                pairs.push_back({number->first, {}});
            pairs[number->second].inFiles[side] = place;
        }
    }
    return pairs;
}

bool holdsNumbers(const Tensor& tensor)
{
    const ElementType* type = elementTypeNamed(tensor.dtype);
    return type && type->kind != ElementType::Opaque;
}

/// Less the padding, which holds anything.
std::uint64_t comparedCount(const Tensor& tensor, bool asBytes)
{
    const ElementType* type = elementTypeNamed(tensor.dtype);
    const std::uint64_t width = type && type->width > 0 ? type->width : 1;
    const std::uint64_t stored = tensor.bytes.value_or(0) / width;
    const std::uint64_t count =
        type && type->width > 0 ? std::min(stored, elementCountOf(tensor).value_or(stored)) : stored;
    return asBytes ? count * width : count;
}

/// What keeps the values from being compared.
std::optional<Message> obstacleBetween(const Tensor& first, const Tensor& second, bool asBytes)
{
    if (first.shape && second.shape && first.shape != second.shape)
        return msg("the shapes differ: %1 and %2").with(shapeText(first), shapeText(second));
    if (!first.format.empty() && !second.format.empty() && first.format != second.format)
        return msg("the formats differ: %1 and %2").with(first.format, second.format);
    if (asBytes && first.dtype != second.dtype)
        return msg("the types differ: %1 and %2")
            .with(first.dtype.empty() ? "?" : first.dtype, second.dtype.empty() ? "?" : second.dtype);
    if (comparedCount(first, asBytes) != comparedCount(second, asBytes))
        return msg("the sizes differ: %1 and %2 elements")
            .with(comparedCount(first, asBytes), comparedCount(second, asBytes));
    return std::nullopt;
}

/// `map` may be null.
void compareValues(TensorVerdict& verdict, std::array<TensorStream, 2>& streams, const TensorPlaces& places,
                   const Tolerance& tolerance, ErrorMap* map)
{
    constexpr std::uint64_t pieceCount = 1 << 16;
    const Tensor& first = *verdict.tensors[0];
    const Tensor& second = *verdict.tensors[1];
    verdict.isByBytes = !holdsNumbers(first) || !holdsNumbers(second);
    verdict.failure = obstacleBetween(first, second, verdict.isByBytes);
    if (verdict.failure)
        return;

    const std::uint64_t count = comparedCount(first, verdict.isByBytes);
    const bool hasAxes = !verdict.isByBytes && first.shape && !first.shape->empty() && elementCountOf(first) == count;
    if (map && !verdict.isByBytes)
        *map = errorMapFor(count, hasAxes ? static_cast<std::uint64_t>(first.shape->back()) : count);

    TensorDifference difference(verdict.isByBytes ? Tolerance{0, 0} : tolerance, verdict.isByBytes ? nullptr : map);
    for (std::size_t side = 0; side < 2; ++side)
        streams[side].start(*places.inFiles[side], verdict.isByBytes);
    for (std::uint64_t done = 0; done < count; done += pieceCount)
        difference.add(streams[0].read(std::min(pieceCount, count - done)),
                       streams[1].read(std::min(pieceCount, count - done)));

    verdict.difference = difference;
    if (difference.mismatches > 0) {
        const Message pattern = verdict.isByBytes ? msg("%1 of %2 bytes differ") : msg("%1 of %2 elements differ");
        verdict.failure = pattern.with(formatCount(difference.mismatches), formatCount(difference.count));
    }
    if (first.dtype != second.dtype && !tolerance.allowsOtherType)
        verdict.failure = joined({msg("the types differ: %1 and %2").with(first.dtype, second.dtype),
                                  verdict.failure.value_or(msg("the values agree"))},
                                 "; ");
}

TensorVerdict verdictOn(std::array<TensorStream, 2>& streams, const TensorPlaces& places, const Tolerance& tolerance,
                        ErrorMap* map)
{
    TensorVerdict verdict{places.name};
    for (std::size_t side = 0; side < 2; ++side) {
        if (places.inFiles[side])
            verdict.tensors[side] = streams[side].header().tensors[*places.inFiles[side]];
        else
            verdict.failure = onlyIn(1 - side);
    }
    if (!verdict.failure)
        compareValues(verdict, streams, places, tolerance, map);
    return verdict;
}

Table emptyTensorComparison()
{
    using enum ColumnType;
    return {{{"name", msg("Tensor")},
             {"passed", msg("Passed"), Flag},
             {"problem", msg("Problem")},
             {"max_abs", msg("Max Error"), Real},
             {"mean_abs", msg("Mean Error"), Real},
             {"cosine", msg("Cosine"), Real},
             {"mismatches", msg("Mismatches"), Count},
             {"count", msg("Elements"), Count},
             {"first_mismatch", msg("First at"), Identifier},
             {"green", msg("Green"), Count},
             {"yellow", msg("Yellow"), Count},
             {"red", msg("Red"), Count},
             {"dtype_a", msg("Type A")},
             {"shape_a", msg("Shape A"), IntegerList},
             {"mean_a", msg("Mean A"), Real},
             {"variance_a", msg("Variance A"), Real},
             {"nan_a", msg("NaN A"), Count},
             {"inf_a", msg("Inf A"), Count},
             {"dtype_b", msg("Type B")},
             {"shape_b", msg("Shape B"), IntegerList},
             {"mean_b", msg("Mean B"), Real},
             {"variance_b", msg("Variance B"), Real},
             {"nan_b", msg("NaN B"), Count},
             {"inf_b", msg("Inf B"), Count}}};
}

void addVerdict(FileComparison& result, const TensorVerdict& verdict)
{
    const TensorDifference* counts = verdict.difference ? &*verdict.difference : nullptr;
    const TensorDifference* figures = verdict.isByBytes ? nullptr : counts;
    std::vector<Cell> cells = {verdict.name, flagCell(!verdict.failure), cellOf(verdict.failure)};
    const auto appendUnknown = [&](std::size_t count) { cells.resize(cells.size() + count); };
    if (figures)
        cells.insert(cells.end(),
                     {cellOf(figures->largestError()), cellOf(figures->meanError()), cellOf(figures->cosine())});
    else
        appendUnknown(3);
    if (counts)
        cells.insert(cells.end(), {counts->mismatches, counts->count, cellOf(counts->firstMismatch)});
    else
        appendUnknown(3);
    if (figures)
        cells.insert(cells.end(), figures->bands.begin(), figures->bands.end());
    else
        appendUnknown(3);
    for (std::size_t side = 0; side < 2; ++side) {
        const std::optional<Tensor>& tensor = verdict.tensors[side];
        cells.push_back(tensor ? cellUnlessEmpty(tensor->dtype) : Cell());
        cells.push_back(tensor && tensor->shape ? Cell(fmt::to_string(fmt::join(*tensor->shape, ","))) : Cell());
        if (figures) {
            const ValueMoments& values = figures->sides[side];
            cells.insert(cells.end(), {cellOf(values.mean()), cellOf(values.variance()), values.nan, values.inf});
        } else {
            appendUnknown(4);
        }
    }

    result.table.rows.push_back({std::move(cells)});
    result.cases.push_back({verdict.name, verdict.failure});
}

Message headlineOfTensors(const std::vector<TestCase>& cases)
{
    const auto hasFailed = [](const TestCase& one) { return one.failure.has_value(); };
    const auto first = std::ranges::find_if(cases, hasFailed);
    if (first == cases.end())
        return counted(cases.size(), msg("The tensors agree."), msg("All %1 tensors agree."));
    if (cases.size() == 1)
        return msg("The tensors do not agree: %1.").with(*first->failure);
    return msg("%1 of %2 tensors do not agree. The first is %3: %4.")
        .with(std::ranges::count_if(cases, hasFailed), cases.size(), first->name, *first->failure);
}

} // namespace

FileComparison compareTensors(const std::array<Path, 2>& paths, const Tolerance& tolerance, Progress& progress)
{
    FileComparison result{emptyTensorComparison()};
    const std::vector<TensorFilePair> pairs = pairTensorFiles(paths, result.table.notes);
    for (const TensorFilePair& pair : pairs) {
        if (pair.hasBoth())
            progress.expect(file_size(pair.files[0]) + file_size(pair.files[1]));
    }

    std::size_t byBytes = 0;
    const auto compareFiles = [&](const TensorFilePair& pair) {
        std::array streams = {TensorStream(pair.files[0], progress), TensorStream(pair.files[1], progress)};
        for (const TensorPlaces& places : pairTensors(pair.name, streams)) {
            const TensorVerdict verdict = verdictOn(streams, places, tolerance, nullptr);
            if (verdict.isByBytes && verdict.difference)
                ++byBytes;
            addVerdict(result, verdict);
        }
    };

    for (const TensorFilePair& pair : pairs) {
        progress.setActivity(msg("Comparing %1").with(pair.name));
        if (!pair.hasBoth()) {
            addVerdict(result, {pair.name, onlyIn(pair.files[0].empty() ? 1 : 0)});
        } else if (const Result<void> done = attempt([&] { compareFiles(pair); }); !done) {
            if (done.error().isCancellation() || !is_directory(paths[0]))
                throw Error(done.error());
            addVerdict(result, {pair.name, done.error().message()});
        }
    }

    if (result.cases.empty())
        throw Error(msg("%1 and %2 hold no tensors to compare.").with(paths[0].string(), paths[1].string()));
    if (byBytes > 0)
        result.table.notes.push_back(
            msg("Tensors whose type is unknown or not a plain number are compared byte by byte: %1.").with(byBytes));
    result.headline = headlineOfTensors(result.cases);
    return result;
}

ErrorMap errorMapOf(const std::array<Path, 2>& paths, const std::string& name, const Tolerance& tolerance,
                    Progress& progress)
{
    ErrorMap map;
    std::vector<Message> notes;
    for (const TensorFilePair& pair : pairTensorFiles(paths, notes)) {
        const bool holdsTensor = name == pair.name || name.starts_with(pair.name + ": ");
        if (!holdsTensor || !pair.hasBoth())
            continue;

        std::array streams = {TensorStream(pair.files[0], progress), TensorStream(pair.files[1], progress)};
        for (const TensorPlaces& places : pairTensors(pair.name, streams)) {
            if (places.name == name)
                verdictOn(streams, places, tolerance, &map);
        }
    }
    return map;
}

} // namespace faultline::precision

#include "core/precision/tensors/torch_pickle.h"

#include "core/base/pickle.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/model/element_types.h"

#include <algorithm>
#include <map>
#include <set>

namespace faultline::precision {

namespace {

constexpr std::uint64_t largestStorage = std::uint64_t{1} << 48;

[[noreturn]] void refuseSavedTensor()
{
    throw Error(msg("a tensor in the file has no valid type, shape or storage."));
}

class TensorFinder {
public:
    explicit TensorFinder(std::string_view bytes) : m_pickle(bytes, Pickle::Calls::AsData)
    {
        visit(m_pickle.root(), {}, 0);
    }

    std::vector<SavedTensor> tensors;
    std::string unknownCall;

private:
    /// Each container is visited once, since a pickle may share it or hold it inside itself.
    void visit(Pickle::Value value, const std::string& name, int depth)
    {
        constexpr int maxDepth = 16;
        const std::span<const Pickle::Value> items = m_pickle.itemsOf(value);
        const Pickle::Type type = m_pickle.typeOf(value);
        if (items.empty() || depth > maxDepth || (type != Pickle::Type::Call && !m_seen.insert(value).second))
            return;
        if (type == Pickle::Type::Call) {
            visitCall(m_pickle.textOf(items[0]), m_pickle.itemsOf(items[1]), name, depth);
            return;
        }

        const std::string prefix = name.empty() ? name : name + '.';
        const std::size_t stride = type == Pickle::Type::Dict ? 2 : 1;
        for (std::size_t index = 0; index < items.size(); index += stride) {
            const bool hasName = stride == 2 && m_pickle.typeOf(items[index]) == Pickle::Type::Text;
            visit(items[index + stride - 1],
                  prefix + (hasName ? std::string(m_pickle.textOf(items[index]).substr(0, 200))
                                    : std::to_string(index / stride)),
                  depth + 1);
        }
    }

    /// torch_npu rebuilds a tensor from the same first arguments.
    void visitCall(std::string_view callee, std::span<const Pickle::Value> arguments, const std::string& name,
                   int depth)
    {
        if (contains(callee, "\n_rebuild_parameter") && !arguments.empty())
            visit(arguments[0], name, depth + 1);
        else if ((contains(callee, "\n_rebuild_tensor") || contains(callee, "\n_rebuild_npu_tensor")) &&
                 arguments.size() >= 4)
            tensors.push_back(tensorOf(arguments, name, callee.ends_with("_v3")));
        else
            unknownCall = callee.substr(0, 200);
    }

    std::vector<std::int64_t> integersOf(Pickle::Value list) const
    {
        constexpr std::size_t maxAxes = 64;
        if (m_pickle.itemsOf(list).size() > maxAxes)
            refuseSavedTensor();
        std::vector<std::int64_t> numbers;
        for (const Pickle::Value item : m_pickle.itemsOf(list))
            numbers.push_back(m_pickle.integerOf(item));
        return numbers;
    }

    std::string dtypeOf(Pickle::Value name) const
    {
        static const std::map<std::string, std::string, std::less<>> ofStorages = {
            {"FloatStorage", "float32"},
            {"DoubleStorage", "float64"},
            {"HalfStorage", "float16"},
            {"BFloat16Storage", "bfloat16"},
            {"LongStorage", "int64"},
            {"IntStorage", "int32"},
            {"ShortStorage", "int16"},
            {"CharStorage", "int8"},
            {"ByteStorage", "uint8"},
            {"BoolStorage", "bool"},
            {"ComplexFloatStorage", "complex64"},
            {"ComplexDoubleStorage", "complex128"}};
        const std::string_view text = m_pickle.textOf(name);
        const std::string_view last = text.substr(text.find('\n') + 1);
        const auto known = ofStorages.find(last);
        return known == ofStorages.end() ? std::string(last) : known->second;
    }

    SavedTensor tensorOf(std::span<const Pickle::Value> arguments, std::string name, bool hasOwnType) const
    {
        constexpr std::size_t placeOfType = 6;
        const std::span<const Pickle::Value> storage = m_pickle.itemsOf(arguments[0]);
        if (storage.size() < 3 || (hasOwnType && arguments.size() <= placeOfType))
            refuseSavedTensor();

        SavedTensor saved{.tensor = {.role = name.empty() ? "array" : std::move(name),
                                     .dtype = dtypeOf(hasOwnType ? arguments[placeOfType] : storage[1]),
                                     .shape = integersOf(arguments[2])},
                          .storage = std::string(m_pickle.textOf(storage[2])),
                          .offset = static_cast<std::uint64_t>(m_pickle.integerOf(arguments[1]))};
        const ElementType* type = elementTypeNamed(saved.tensor.dtype);
        const std::optional<std::uint64_t> count = elementCountOf(saved.tensor);
        if (!type || type->width == 0 || !count || saved.offset > largestStorage)
            refuseSavedTensor();
        saved.width = type->width;
        saved.tensor.bytes = *count * type->width;
        if (*count > 0)
            addStrides(saved, integersOf(arguments[2]), integersOf(arguments[3]));
        return saved;
    }

    static void addStrides(SavedTensor& saved, const std::vector<std::int64_t>& shape,
                           const std::vector<std::int64_t>& strides)
    {
        if (strides.size() != shape.size())
            refuseSavedTensor();
        saved.span = 1;
        std::uint64_t inOrder = 1;
        for (std::size_t axis = shape.size(); axis-- > 0;) {
            const auto stride = static_cast<std::uint64_t>(strides[axis]);
            const auto extent = static_cast<std::uint64_t>(shape[axis]);
            if (stride > largestStorage / extent)
                refuseSavedTensor();
            if (extent > 1 && stride != inOrder)
                saved.strides.assign(strides.begin(), strides.end());
            saved.span += (extent - 1) * stride;
            inOrder *= extent;
        }
    }

    Pickle m_pickle;
    std::set<Pickle::Value> m_seen;
};

} // namespace

std::vector<SavedTensor> tensorsInPickle(std::string_view bytes)
{
    TensorFinder finder(bytes);
    std::ranges::replace(finder.unknownCall, '\n', '.');
    if (finder.tensors.empty() && !finder.unknownCall.empty())
        throw Error(msg("the file holds no plain tensor, but an object of %1. Faultline never runs a pickle's code.")
                        .with(finder.unknownCall));
    if (finder.tensors.empty())
        throw Error(msg("the file holds no tensor."));
    return std::move(finder.tensors);
}

} // namespace faultline::precision

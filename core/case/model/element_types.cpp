#include "core/case/model/element_types.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <limits>
#include <map>

namespace faultline::inline cases {
namespace {

using enum ElementType::Kind;

/// In the numbering of exception dumps.
// clang-format off
constexpr std::array<ElementType, 43> elementTypes = {{
    {""}, {"float32", "f4", 4, Real}, {"float16", "f2", 2, Real}, {"int8", "i1", 1, Signed},
    {"uint8", "u1", 1, Unsigned}, {"int16", "i2", 2, Signed}, {"uint16", "u2", 2, Unsigned}, {"int32", "i4", 4, Signed},
    {"int64", "i8", 8, Signed}, {"uint32", "u4", 4, Unsigned}, {"uint64", "u8", 8, Unsigned}, {"bool", "b1", 1, Unsigned},
    {"float64", "f8", 8, Real}, {"string"}, {"dual_sub_int8"}, {"dual_sub_uint8"}, {"complex64", "c8", 8},
    {"complex128", "c16", 16}, {"qint8", "i1", 1, Signed}, {"qint16", "i2", 2, Signed}, {"qint32", "i4", 4, Signed},
    {"quint8", "u1", 1, Unsigned}, {"quint16", "u2", 2, Unsigned}, {"resource"}, {"string_ref"}, {"dual"}, {"variant"},
    {"bfloat16", "", 2, Real}, {"int4"}, {"uint1"}, {"int2"}, {"uint2"}, {"complex32", "", 4}, {"hifloat8", "", 1},
    {"float8_e5m2", "", 1, Real}, {"float8_e4m3fn", "", 1, Real}, {"float8_e8m0", "", 1}, {"float6_e3m2"}, {"float6_e2m3"},
    {"float4_e2m1"}, {"float4_e1m2"}, {"hifloat4"}, {"hifloat4_scale"},
}};
// clang-format on

const ElementType* elementTypeWhere(std::string_view ElementType::* field, std::string_view value)
{
    const auto* found = std::ranges::find(elementTypes, value, field);
    return value.empty() || found == elementTypes.end() ? nullptr : found;
}

double valueOfHalf(std::uint16_t bits)
{
    // Moved into a float's fields, a half is off by a constant factor, subnormal or not.
    const std::uint32_t magnitude = static_cast<std::uint32_t>(bits & 0x7fff) << 13;
    const bool isSpecial = (bits & 0x7c00) == 0x7c00;
    const float value =
        isSpecial ? std::bit_cast<float>(magnitude | 0x7f800000) : std::bit_cast<float>(magnitude) * 0x1p112F;
    return (bits & 0x8000) != 0 ? -value : value;
}

double valueOfBfloat(std::uint16_t bits)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits) << 16);
}

/// It has no infinity, and only all bits set are NaN.
double valueOfFloat8E4m3(std::uint8_t bits)
{
    const int exponent = bits >> 3 & 0xf;
    const int fraction = bits & 7;
    const double value = (bits & 0x7f) == 0x7f
                             ? std::nan("")
                             : std::ldexp(exponent == 0 ? fraction : fraction + 8, std::max(exponent, 1) - 10);
    return (bits & 0x80) != 0 ? -value : value;
}

template<typename Stored, typename Visit>
void forEachElement(std::string_view bytes, const Visit& visit)
{
    for (std::size_t offset = 0; offset + sizeof(Stored) <= bytes.size(); offset += sizeof(Stored)) {
        Stored element;
        std::memcpy(&element, bytes.data() + offset, sizeof element);
        visit(element);
    }
}

/// Calls `reals(Stored(), convert)` or `integers(Stored())` with the C++ type that holds an element.
template<typename Reals, typename Integers>
void withStoredType(const ElementType& type, const Reals& reals, const Integers& integers)
{
    const bool isSigned = type.kind == Signed;
    if (type.name == "float16")
        reals(std::uint16_t(), [](std::uint16_t bits) { return valueOfHalf(bits); });
    else if (type.name == "bfloat16")
        reals(std::uint16_t(), [](std::uint16_t bits) { return valueOfBfloat(bits); });
    else if (type.name == "float8_e5m2") // The upper byte of a half.
        reals(std::uint8_t(), [](std::uint8_t bits) { return valueOfHalf(static_cast<std::uint16_t>(bits << 8)); });
    else if (type.name == "float8_e4m3fn")
        reals(std::uint8_t(), [](std::uint8_t bits) { return valueOfFloat8E4m3(bits); });
    else if (type.kind == Real)
        type.width == 4 ? reals(0.0F, std::identity()) : reals(0.0, std::identity());
    else if (type.width == 1)
        isSigned ? integers(std::int8_t{0}) : integers(std::uint8_t{0});
    else if (type.width == 2)
        isSigned ? integers(std::int16_t{0}) : integers(std::uint16_t{0});
    else if (type.width == 4)
        isSigned ? integers(std::int32_t{0}) : integers(std::uint32_t{0});
    else
        isSigned ? integers(std::int64_t{0}) : integers(std::uint64_t{0});
}

template<typename Number>
void widen(std::optional<Number>& low, std::optional<Number>& high, Number pieceLow, Number pieceHigh)
{
    low = std::min(low.value_or(pieceLow), pieceLow);
    high = std::max(high.value_or(pieceHigh), pieceHigh);
}

} // namespace

const ElementType* elementTypeNamed(std::string_view name)
{
    return elementTypeWhere(&ElementType::name, name);
}

const ElementType* elementTypeOfNpyCode(std::string_view code)
{
    return elementTypeWhere(&ElementType::npyCode, code);
}

std::string dtypeOfDumpCode(std::uint64_t code)
{
    return code < elementTypes.size() ? std::string(elementTypes.at(code).name) : std::to_string(code);
}

std::string dtypeOfVendorName(std::string_view name)
{
    static const std::map<std::string, std::string> aliases = {
        {"float", "float32"}, {"fp32", "float32"},   {"fp16", "float16"}, {"half", "float16"},
        {"bf16", "bfloat16"}, {"double", "float64"}, {"undefined", ""}};
    std::string lower = lowerCase(name);
    lower.erase(0, lower.starts_with("dt_") ? 3 : 0);
    return aliases.contains(lower) ? aliases.at(lower) : lower;
}

std::string formatOfDumpCode(std::uint64_t code)
{
    static const std::map<std::uint64_t, std::string> usual = {
        {0, "NCHW"},   {1, "NHWC"},        {2, "ND"},     {3, "NC1HWC0"},   {4, "FRACTAL_Z"},     {16, "HWCN"},
        {27, "NDHWC"}, {29, "FRACTAL_NZ"}, {30, "NCDHW"}, {32, "NDC1HWC0"}, {33, "FRACTAL_Z_3D"}, {47, "NCL"}};
    return usual.contains(code) ? usual.at(code) : std::to_string(code);
}

std::string roleOfTensorType(std::uint64_t type, const std::string& otherwise)
{
    static const std::map<std::uint64_t, std::string> roles = {
        {1, "argument"}, {2, "input"}, {3, "output"}, {4, "workspace"}, {7, "tiling"}};
    return roles.contains(type) ? roles.at(type) : otherwise;
}

std::vector<std::int64_t> parseShape(std::string_view text)
{
    std::vector<std::int64_t> shape;
    for (const std::string_view extent : split(text.substr(1, text.size() - 2), ',')) {
        if (const auto number = parseInteger(trimmed(extent)))
            shape.push_back(*number);
    }
    return shape;
}

std::optional<std::uint64_t> elementCountOf(const Tensor& tensor)
{
    if (!tensor.shape)
        return std::nullopt;

    std::uint64_t count = 1;
    for (const std::int64_t extent : *tensor.shape) {
        if (extent < 0 || __builtin_mul_overflow(count, extent, &count) || count >> 56 != 0)
            return std::nullopt;
    }
    return count;
}

void appendValues(const ElementType& type, std::string_view bytes, std::vector<double>& values)
{
    const auto append = [&]<typename Stored>(Stored, auto convert) {
        forEachElement<Stored>(bytes, [&](Stored element) { values.push_back(static_cast<double>(convert(element))); });
    };
    withStoredType(type, append, [&](auto stored) { append(stored, std::identity()); });
}

std::string swappedBytes(std::string_view bytes, const ElementType& type)
{
    const auto width = static_cast<std::ptrdiff_t>(type.name.starts_with("complex") ? type.width / 2 : type.width);
    std::string swapped(bytes);
    for (auto element = swapped.begin(); swapped.end() - element >= width; element += width)
        std::reverse(element, element + width);
    return swapped;
}

template<typename Stored, typename Convert>
void StatisticsBuilder::addReals(std::string_view bytes, Convert convert)
{
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    double sum = 0;
    forEachElement<Stored>(bytes, [&](Stored element) {
        const double value = convert(element);
        if (!std::isfinite(value)) {
            ++(std::isnan(value) ? m_statistics.nan : m_statistics.inf);
            return;
        }
        low = std::min(low, value);
        high = std::max(high, value);
        sum += value;
    });

    m_sum += sum;
    if (low <= high)
        widen(m_statistics.min, m_statistics.max, low, high);
}

template<typename Stored>
void StatisticsBuilder::addIntegers(std::string_view bytes)
{
    Stored low = std::numeric_limits<Stored>::max();
    Stored high = std::numeric_limits<Stored>::min();
    double sum = 0;
    forEachElement<Stored>(bytes, [&](Stored element) {
        low = std::min(low, element);
        high = std::max(high, element);
        sum += static_cast<double>(element);
    });
    if (low > high)
        return;

    m_sum += sum;
    widen(m_statistics.min, m_statistics.max, static_cast<double>(low), static_cast<double>(high));
    widen(m_statistics.wholeMin, m_statistics.wholeMax, static_cast<std::int64_t>(low),
          static_cast<std::int64_t>(high));
}

void StatisticsBuilder::add(std::string_view bytes)
{
    m_statistics.count += static_cast<std::int64_t>(bytes.size() / m_type.width);
    withStoredType(
        m_type, [&]<typename Stored>(Stored, auto convert) { addReals<Stored>(bytes, convert); },
        [&]<typename Stored>(Stored) { addIntegers<Stored>(bytes); });
}

TensorStatistics StatisticsBuilder::result() const
{
    TensorStatistics statistics = m_statistics;
    if (const std::int64_t finite = statistics.count - statistics.nan - statistics.inf;
        finite > 0 && std::isfinite(m_sum))
        statistics.mean = static_cast<double>(m_sum / static_cast<long double>(finite));
    if (m_type.kind == Unsigned && statistics.max >= 0x1p63)
        statistics.wholeMin = statistics.wholeMax = std::nullopt;
    return statistics;
}

} // namespace faultline::inline cases

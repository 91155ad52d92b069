#include "core/precision/tensors/npy.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/case/model/element_types.h"

#include <fmt/format.h>

#include <cstring>

namespace faultline::precision {
namespace {

constexpr std::string_view npyMagic = "\223NUMPY";
constexpr std::uint32_t longestNpyHeader = 1 << 20;

/// Version 1 gives the header's length in two bytes, later ones in four.
std::string_view readDictionary(InputFile& file)
{
    const std::string start(file.read(npyMagic.size() + 2));
    const std::string_view length = file.read(start.size() > npyMagic.size() && start[npyMagic.size()] == 1 ? 2 : 4);
    std::uint32_t size = 0;
    std::memcpy(&size, length.data(), length.size());
    return size <= longestNpyHeader ? file.read(size) : std::string_view();
}

std::string npyHeader(std::string_view code, const std::vector<std::int64_t>& shape, bool isFortranOrder)
{
    constexpr std::size_t alignment = 64;
    std::string dictionary =
        fmt::format("{{'descr': '{}{}', 'fortran_order': {}, 'shape': ({}{}), }}", code.substr(1) == "1" ? '|' : '<',
                    code, isFortranOrder ? "True" : "False", fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
    dictionary.append(alignment - (npyMagic.size() + 5 + dictionary.size()) % alignment, ' ').push_back('\n');
    return std::string(npyMagic) + '\1' + '\0' + static_cast<char>(dictionary.size()) +
           static_cast<char>(dictionary.size() >> 8) + dictionary;
}

} // namespace

TensorHeader readNpyHeader(InputFile& file)
{
    static const RE2 typePattern(R"('descr': *'([<>|=])(\w+)')", RE2::Latin1);
    static const RE2 shapePattern(R"('shape': *(\([\d, ]*\)))", RE2::Latin1);
    static const RE2 fortranPattern("'fortran_order': *True", RE2::Latin1);

    const std::string_view dictionary = readDictionary(file);
    std::string order;
    std::string code;
    std::string shape;
    if (!RE2::PartialMatch(dictionary, typePattern, &order, &code) ||
        !RE2::PartialMatch(dictionary, shapePattern, &shape))
        throw Error(msg("not a valid .npy file of plain numbers: its header gives no simple type and shape."));

    const ElementType* type = elementTypeOfNpyCode(code);
    Tensor tensor{.role = "array", .dtype = type ? std::string(type->name) : "", .shape = parseShape(shape)};
    const std::optional<std::uint64_t> count = elementCountOf(tensor);
    if (!type || !count)
        throw Error(msg("an array of type %1 and shape %2 cannot be read.").with(code, shape));

    tensor.bytes = *count * type->width;
    return {.tensors = {tensor},
            .isBigEndian = order == ">",
            .isFortranOrder = RE2::PartialMatch(dictionary, fortranPattern)};
}

NpyWriter::NpyWriter(Path path, const Tensor& tensor, std::uint64_t bytes, bool isFortranOrder)
    : m_path(std::move(path)),
      m_partial(m_path.string() + ".part"),
      m_out(m_partial, std::ios::binary),
      m_isBfloat(tensor.dtype == "bfloat16")
{
    const ElementType* type = elementTypeNamed(tensor.dtype);
    const bool isTyped = type && (m_isBfloat || !type->npyCode.empty());
    const std::uint64_t count = isTyped ? bytes / type->width : bytes;
    const std::vector<std::int64_t> shape =
        isTyped && elementCountOf(tensor) == count ? *tensor.shape : std::vector{static_cast<std::int64_t>(count)};
    std::string_view code = "u1";
    if (m_isBfloat)
        code = "f4";
    else if (isTyped)
        code = type->npyCode;
    m_out << npyHeader(code, shape, isFortranOrder);
}

NpyWriter::~NpyWriter()
{
    std::error_code ignored;
    std::filesystem::remove(m_partial, ignored);
}

void NpyWriter::add(std::string_view bytes)
{
    if (!m_isBfloat) {
        m_out << bytes;
        return;
    }

    std::string widened(bytes.size() * 2, '\0'); // A bfloat16 is the upper half of a float32.
    for (std::size_t offset = 0; offset + 2 <= bytes.size(); offset += 2)
        bytes.copy(&widened[offset * 2 + 2], 2, offset);
    m_out << widened;
}

void NpyWriter::finish()
{
    m_out.close();
    if (!m_out)
        throw Error(msg("%1: cannot be written: %2").with(m_path.string(), std::generic_category().message(errno)));
    std::filesystem::rename(m_partial, m_path);
}

} // namespace faultline::precision

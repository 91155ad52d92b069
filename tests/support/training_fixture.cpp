#include "tests/support/training_fixture.h"

#include "tests/support/archives.h"

#include <fmt/format.h>
#include <protozero/pbf_writer.hpp>

#include <bit>
#include <cstring>

namespace faultline {

namespace {

template<typename Number>
std::string littleEndian(Number number)
{
    std::string bytes(sizeof number, '\0');
    std::memcpy(bytes.data(), &number, sizeof number);
    return bytes;
}

std::string withChecksum(const std::string& bytes)
{
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc & 1) != 0 ? crc >> 1 ^ 0x82F63B78 : crc >> 1;
    }
    return bytes + littleEndian(std::rotr(~crc, 15) + 0xA282EAD8);
}

std::string pickledName(const std::string& text)
{
    return 'X' + littleEndian(static_cast<std::uint32_t>(text.size())) + text;
}

std::string pickledTuple(const std::vector<int>& numbers)
{
    std::string tuple = "(";
    for (const int number : numbers)
        tuple += 'J' + littleEndian(number);
    return tuple + 't';
}

} // namespace

std::string eventRecord(std::int64_t step, const std::string& tag, float value)
{
    std::string event;
    protozero::pbf_writer writer(event);
    writer.add_int64(2, step);
    {
        protozero::pbf_writer summary(writer, 5);
        protozero::pbf_writer scalar(summary, 1);
        scalar.add_string(1, tag);
        scalar.add_float(2, value);
    }
    return withChecksum(littleEndian<std::uint64_t>(event.size())) + withChecksum(event);
}

Path saveTorchView(const Path& path, int offset, const std::vector<int>& shape, const std::vector<int>& strides)
{
    const std::string storage =
        '(' + pickledName("storage") + "ctorch\nFloatStorage\n" + pickledName("0") + pickledName("npu:0") + "K\14tQ";
    const std::string pickle = "\x80\x02"
                               "ctorch._utils\n_rebuild_tensor_v2\n(" +
                               storage + 'J' + littleEndian(offset) + pickledTuple(shape) + pickledTuple(strides) +
                               "\x89"
                               "ccollections\nOrderedDict\n)RtR.";
    std::string values;
    for (int value = 0; value < 12; ++value)
        values += littleEndian(static_cast<float>(value));
    fs::rename(pack(path.string() + ".zip", {{"t/data.pkl", pickle}, {"t/data/0", values}}), path);
    return path;
}

std::string safetensorsOf(const std::string& name, const std::vector<float>& values)
{
    const std::string header = fmt::format(R"({{"{}":{{"dtype":"F32","shape":[{}],"data_offsets":[0,{}]}}}})", name,
                                           values.size(), values.size() * sizeof(float));
    std::string file = littleEndian<std::uint64_t>(header.size()) + header;
    for (const float value : values)
        file += littleEndian(value);
    return file;
}

} // namespace faultline

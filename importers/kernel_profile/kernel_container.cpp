// A `visualize_data.bin` is a row of blocks, without an index:
//
//     length (8 bytes) | type | padding | version | 0x5A | path of a source file (4,096 bytes; type 1 only) | content

#include "importers/kernel_profile/kernel_container.h"

#include "core/base/text.h"
#include "importers/kernel_profile/container_blocks.h"

#include <cstring>

namespace faultline::importers {

namespace {

constexpr std::size_t containerHeadSize = 12;
constexpr std::size_t sourcePathSize = 4096;
constexpr std::uint64_t largestContainerBlock = std::uint64_t{2} << 30;

struct ContainerHead {
    std::uint64_t length = 0;
    ContainerBlock type = ContainerBlock::Source;
    std::size_t padding = 0;
};

std::optional<ContainerHead> containerHeadIn(std::string_view bytes)
{
    constexpr char mark = 0x5A;
    if (bytes.size() < containerHeadSize || bytes[11] != mark)
        return std::nullopt;
    ContainerHead head{.type = static_cast<ContainerBlock>(bytes[8]), .padding = static_cast<unsigned char>(bytes[9])};
    std::memcpy(&head.length, bytes.data(), sizeof head.length);
    return head.padding <= 3 && head.padding <= head.length ? std::optional(head) : std::nullopt;
}

/// In pieces, so that a forged length costs nothing.
std::string readUpTo(InputFile& file, std::uint64_t length)
{
    constexpr std::uint64_t pieceSize = 1 << 20;
    std::string bytes;
    while (bytes.size() < length) {
        const std::string_view piece = file.read(std::min<std::uint64_t>(pieceSize, length - bytes.size()));
        if (piece.empty())
            break;
        bytes += piece;
    }
    return bytes;
}

} // namespace

bool isKernelContainer(std::string_view head)
{
    constexpr int highestType = 31;
    const std::optional<ContainerHead> first = containerHeadIn(head);
    if (!first || first->length >> 40 != 0 || head[8] < 1 || head[8] > highestType)
        return false;
    return first->type == ContainerBlock::Source || head.size() == containerHeadSize ||
           trimmed(head.substr(containerHeadSize)).starts_with('{');
}

std::string readKernelContainer(InputFile& file, performance::KernelProfile& profile, ImportReport& report)
{
    std::string trace;
    std::map<int, std::int64_t> unknownTypes;
    std::map<int, Message> damagedTypes;
    for (std::uint64_t offset = 0; !file.peek(1).empty();) {
        const std::optional<ContainerHead> head = containerHeadIn(file.read(containerHeadSize));
        if (head && head->length > largestContainerBlock) {
            report.push_back(
                {Severity::Error, file.name(),
                 msg("the block at byte %1 is larger than the limit of 2 GiB. What came before it was read.")
                     .with(offset)});
            break;
        }
        const std::string path = head && head->type == ContainerBlock::Source ? readUpTo(file, sourcePathSize) : "";
        std::string content = head ? readUpTo(file, head->length) : "";
        if (!head || content.size() < head->length) {
            report.push_back({Severity::Warning, file.name(),
                              msg("it is cut short or damaged at byte %1. What came before was read.").with(offset)});
            break;
        }

        offset += containerHeadSize + path.size() + content.size();
        content.resize(content.size() - head->padding);
        const auto type = static_cast<int>(head->type);
        if (head->type == ContainerBlock::Source)
            profile.sources[path.substr(0, path.find('\0'))] = std::move(content);
        else if (head->type == ContainerBlock::Trace)
            trace = std::move(content);
        else if (const Result<bool> isKnown = attempt([&] { return readContainerBlock(head->type, content, profile); });
                 !isKnown)
            damagedTypes[type] = isKnown.error().message();
        else if (!*isKnown)
            ++unknownTypes[type];
    }

    for (const auto& [type, cause] : damagedTypes)
        report.push_back(
            {Severity::Warning, file.name(), msg("its block of type %1 is left out: %2").with(type, cause)});
    for (const auto& [type, count] : unknownTypes)
        report.push_back({Severity::Note, file.name(),
                          msg("blocks left out: %1, since Faultline does not read their type %2.").with(count, type)});
    return trace;
}

} // namespace faultline::importers

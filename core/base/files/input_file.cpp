#include "core/base/files/input_file.h"

#include "core/base/result.h"

#include <QScopeGuard>
#include <QString>
#include <QStringDecoder>

#include <cstdio>
#include <memory>
#include <utility>

namespace faultline::inline base {
namespace {

Error lastSystemError()
{
    return Error(msg("cannot be read: %1").with(std::generic_category().message(errno)));
}

} // namespace

InputFile InputFile::open(const Path& path, std::string name)
{
    std::FILE* opened = std::fopen(path.string().c_str(), "rb");
    if (!opened)
        throw lastSystemError();

    const std::shared_ptr<std::FILE> file(opened, std::fclose);
    return {std::move(name), [file](std::span<char> buffer) {
                const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
                if (count == 0 && std::ferror(file.get()))
                    throw lastSystemError();
                return count;
            }};
}

InputFile InputFile::standardInput(std::string name)
{
    return {std::move(name), [](std::span<char> buffer) { return std::fread(buffer.data(), 1, buffer.size(), stdin); }};
}

InputFile InputFile::counted(Progress& progress)
{
    return {m_name, [this, &progress](std::span<char> buffer) {
                const std::size_t count = m_reader(buffer);
                progress.advance(count);
                return count;
            }};
}

std::string_view InputFile::peek(std::size_t size)
{
    if (m_buffer.size() - m_consumed < size) {
        m_buffer.erase(0, std::exchange(m_consumed, 0));
        std::size_t filled = m_buffer.size();
        m_buffer.resize(size);
        const auto keepFilled = qScopeGuard([&] { m_buffer.resize(filled); });
        for (std::size_t count = 1; count > 0 && filled < size; filled += count)
            count = m_reader(std::span(m_buffer).subspan(filled));
    }
    return std::string_view(m_buffer).substr(m_consumed, size);
}

std::string_view InputFile::read(std::size_t size)
{
    const std::string_view bytes = peek(size);
    m_consumed += bytes.size();
    return bytes;
}

std::size_t InputFile::readInto(std::span<char> buffer)
{
    if (m_consumed == m_buffer.size())
        return m_reader(buffer);
    return read(std::min(buffer.size(), m_buffer.size() - m_consumed)).copy(buffer.data(), buffer.size());
}

std::string_view InputFile::readLines(std::size_t size)
{
    for (; size <= longestLine; size *= 2) {
        const std::string_view bytes = peek(size);
        if (bytes.size() < size)
            return read(bytes.size());
        if (const std::size_t lastBreak = bytes.rfind('\n'); lastBreak != std::string_view::npos)
            return read(lastBreak + 1);
        if (const std::size_t lastReturn = bytes.rfind('\r', size - 2); lastReturn != std::string_view::npos)
            return read(lastReturn + 1);
    }
    throw Error(
        msg("a line is longer than the limit of %1 MiB; the lines before it were read").with(longestLine >> 20));
}

void InputFile::skipHole()
{
    constexpr std::size_t shortestHole = 16;
    constexpr std::size_t pieceSize = 64 << 10;
    if (peek(shortestHole) != std::string(shortestHole, '\0'))
        return;

    for (std::size_t zeros = pieceSize; zeros == pieceSize;) {
        const std::string_view bytes = peek(pieceSize);
        zeros = read(std::min(bytes.find_first_not_of('\0'), bytes.size())).size();
    }
}

InputFile InputFile::asText()
{
    const std::string_view start = peek(4);
    const auto encoding = QStringConverter::encodingForData(QByteArrayView(start.data(), std::ssize(start)));
    std::shared_ptr<QStringDecoder> decoder; // UTF-8 stays as it is, with any bytes that are not valid.
    if (encoding && encoding != QStringConverter::Utf8)
        decoder = std::make_shared<QStringDecoder>(*encoding);

    return {m_name, [this, decoder, encoder = std::make_shared<QStringEncoder>(QStringConverter::Utf8),
                     text = std::string(), used = std::size_t{0}](std::span<char> buffer) mutable {
                constexpr std::size_t pieceSize = 64 << 10;
                while (used == text.size()) {
                    const std::string_view bytes = read(pieceSize);
                    if (bytes.empty())
                        return std::size_t{0};

                    if (decoder) {
                        const QString decoded = decoder->decode(QByteArrayView(bytes.data(), std::ssize(bytes)));
                        text = QByteArray(encoder->encode(decoded)).toStdString();
                    } else {
                        text = bytes;
                    }
                    if (text.find('\0') != std::string::npos)
                        std::erase(text, '\0');
                    used = 0;
                }
                const std::size_t count = text.copy(buffer.data(), buffer.size(), used);
                used += count;
                return count;
            }};
}

} // namespace faultline::inline base

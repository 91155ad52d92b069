#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace faultline::inline base {

/// A file that is read once from start to end, in pieces. Errors are thrown as a `Error`.
class InputFile {
public:
    /// Fills the buffer as far as it can; 0 at the end.
    using Reader = std::function<std::size_t(std::span<char> buffer)>;

    InputFile(std::string name, Reader reader) : m_name(std::move(name)), m_reader(std::move(reader)) {}

    static InputFile open(const Path& path, std::string name);
    static InputFile standardInput(std::string name);

    /// The same bytes, counted as progress when they are read. This file must outlive the result.
    InputFile counted(Progress& progress);

    /// What messages and evidence call it.
    const std::string& name() const { return m_name; }

    /// The next bytes, which stay unread. Fewer only at the end of the file.
    std::string_view peek(std::size_t size);

    /// The same, but consumed. Valid until the next call.
    std::string_view read(std::size_t size);

    /// Consumes up to the buffer's size; 0 at the end.
    std::size_t readInto(std::span<char> buffer);

    /// Whole lines, about `size` bytes of them, with their line ends. Empty at the end of the file. A longer line is
    /// cut after a carriage return, as progress bars have them. Throws at one without any past `longestLine`.
    std::string_view readLines(std::size_t size);

    /// Passes over a long run of zero bytes at the start, as a log has that was rotated while it was open.
    void skipHole();

    /// The same text as UTF-8, and without zero bytes. This file must outlive the result.
    InputFile asText();

    static constexpr std::size_t longestLine = std::size_t{16} << 20;

private:
    std::string m_name;
    Reader m_reader;
    std::string m_buffer;
    std::size_t m_consumed = 0;
};

} // namespace faultline::inline base

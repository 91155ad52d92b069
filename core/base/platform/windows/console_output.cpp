#include "core/base/platform/windows/console_output.h"

#include "core/base/platform/windows/win32.h"

#include <QStringDecoder>

#include <iostream>
#include <mutex>

namespace faultline::inline base {

namespace {

/// The C library would hand the console one byte at a time, which breaks each character beyond ASCII.
class ConsoleBuffer : public std::streambuf {
public:
    explicit ConsoleBuffer(HANDLE console) : m_console(console) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override
    {
        const std::scoped_lock lock(m_mutex);
        const QString text = m_decoder(QByteArrayView(bytes, size));
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) ? size : 0;
    }

    int_type overflow(int_type character) override
    {
        const char byte = traits_type::to_char_type(character);
        const bool isWritten = character == traits_type::eof() || xsputn(&byte, 1) == 1;
        return isWritten ? traits_type::not_eof(character) : traits_type::eof();
    }

private:
    HANDLE m_console;
    std::mutex m_mutex;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

void leadToConsole(std::ostream& stream, DWORD standardHandle)
{
    HANDLE console = GetStdHandle(standardHandle);
    DWORD mode = 0;
    if (!GetConsoleMode(console, &mode))
        return;
    SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    stream.rdbuf(new ConsoleBuffer(console)); // It serves until the program ends.
}

} // namespace

void showUtf8OnConsole()
{
    leadToConsole(std::cout, STD_OUTPUT_HANDLE);
    leadToConsole(std::cerr, STD_ERROR_HANDLE);
    leadToConsole(std::clog, STD_ERROR_HANDLE);
}

} // namespace faultline::inline base

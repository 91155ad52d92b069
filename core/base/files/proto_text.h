#pragma once

#include "core/base/files/input_file.h"

#include <vector>

namespace faultline::inline base {

/// Reads protobuf's text format as a stream of events, without a schema.
class ProtoTextReader {
public:
    virtual ~ProtoTextReader() = default;

    /// False if the text ends inside a message.
    bool read(InputFile& file);

protected:
    /// The fields of the open messages, outermost first.
    const std::vector<std::string>& scopes() const { return m_scopes; }

    /// The new message is the last of `scopes` by then.
    virtual void onOpen() = 0;

    /// A string comes without its quotes, and with its escapes as written.
    virtual void onValue(std::string_view field, std::string_view value) = 0;

private:
    void addLine(std::string_view line);
    void open();

    std::vector<std::string> m_scopes;
    std::string m_field; ///< The name that awaits its value or its brace.
    bool m_awaitsValue = false;
};

} // namespace faultline::inline base

#pragma once

#include "core/failures/aicore/reading/passage.h"
#include "core/failures/logs/log_record.h"

namespace faultline::failures {

struct MessageForm;

/// Finds the vendor's messages in the passages of one file, and keeps track of who is speaking.
class MessageReader {
public:
    MessageReader(std::string file, std::string origin);

    void read(const Passage& passage, std::vector<LogRecord>& records);

private:
    void followTags(const Passage& passage, std::size_t upToLine);
    void followContext(std::string_view mark);
    Clue readClue(const MessageForm& form, const Passage& passage, std::size_t begin, std::size_t end) const;

    std::string m_file;
    std::string m_origin;
    std::optional<std::int64_t> m_hostPid; ///< Of a process's device-side log, whose lines carry the device's pid.
    Speaker m_speaker;
    std::string m_time;
    bool m_hasLogHead = false;
    std::size_t m_nextLine = 0;
    std::optional<std::size_t> m_taggedLine;
    std::size_t m_currentLine = 0;
    std::map<std::string, Speaker> m_speakersByTag;
};

} // namespace faultline::failures

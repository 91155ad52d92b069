#pragma once

#include "core/case/logs/line_prefixes.h"
#include "core/case/model/clue.h"
#include "core/failures/logs/error_forms.h"

#include <map>
#include <vector>

namespace faultline::failures {

struct LineRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// Finds the errors of one log, whether or not a rule names them, as clues of the kind `ErrorLine`.
///
/// Healthy jobs log errors too. One that the job went on after gets the field `isSurvived`, unless a line
/// says that its process has ended.
class ErrorScanner {
public:
    ErrorScanner(std::string file, std::string origin) : m_file(std::move(file)), m_origin(std::move(origin)) {}

    /// Takes every line in turn. `mayTellOfError` is false only if `errorHintPattern` does not match it.
    void addLine(std::int64_t number, std::string_view line, bool mayTellOfError, const LinePrefixes& prefixes);

    /// In place of `addLine`. An ignored exception still ends its traceback, and takes that with it.
    void addIgnoredLine(std::int64_t number, std::string_view line, const LinePrefixes& prefixes);

    /// In the order of their lines. Only the first few of each weight and process are kept.
    std::vector<Clue> finish();

    /// From each error that the job went on after, to the line that showed it. In order.
    const std::vector<LineRange>& survivedLines() const { return m_survivedLines; }

private:
    struct Speaker {
        bool isInTraceback = false;
        bool isTracebackHarmless = false;
        std::string frame; ///< The innermost one of its traceback that is the user's own code, or else the innermost.
        bool isFrameUsers = false;
        std::optional<std::int64_t> pid;
    };

    void addMessage(std::int64_t number, std::string_view line, const BareLine& bare);
    void addCannRecord(std::int64_t number, std::string_view line, const BareLine& bare);
    Clue clueOf(std::int64_t number, std::string_view line, const std::string& speaker, const BareLine& bare);
    void addError(Clue clue, const ErrorForm& form);
    void noteProcess(std::string_view line, const std::string& speaker, Clue& clue);
    Clue* exceptionBefore(std::string_view line, const std::string& speaker, std::int64_t number);
    void noteProgress(std::string_view line);
    static void noteFrame(std::string_view message, Speaker& speaker);
    void markOpenErrorsSurvived();
    void markOpenErrorsFatal();

    std::string m_file;
    std::string m_origin;
    std::string_view m_wholeLine; ///< That which is being added, with its prefixes.
    std::map<std::string, Speaker> m_speakers;
    std::size_t m_openTracebacks = 0;
    std::vector<Clue> m_open; ///< It is not yet known whether the job goes on after them.
    std::vector<Clue> m_settled;
    std::vector<Clue> m_lastSurvived;
    std::vector<LineRange> m_survivedLines;
    std::map<std::pair<ErrorWeight, std::optional<std::int64_t>>, int> m_counts; ///< By weight and pid.
    int m_progressSinceError = 0;
    std::int64_t m_lastLine = 0;
    std::optional<std::int64_t> m_lastMention; ///< Its line, unless the job has gone on since.
    bool m_hasCompleted = false;
};

/// Of a clue of the kind `ErrorLine`.
ErrorWeight weightOf(const Clue& error);

} // namespace faultline::failures

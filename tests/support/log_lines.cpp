#include "tests/support/log_lines.h"

#include <fmt/core.h>

namespace faultline {

std::string ErrorReport::trigger() const
{
    return fmt::format(
        "Task run failed, device_id={}, stream_id=2, task_id={}, sqe_type=0(ffts), errType=0x1(task exception)", chip,
        task);
}

std::string ErrorReport::coreReport() const
{
    return fmt::format(
        "The error from device(chipId:{}, dieId:0), serial number is {}, there is an exception of {} error, core id is "
        "{}, "
        "error code = {}, dump info: pc start: 0x124000010000, current: 0x124000010850, vec error info: 0x4200000009, "
        "mte error info: 0x4203000011, ifu error info: 0x1000, ccu error info: 0x21000005, cube error info: 0, biu "
        "error info: 0, "
        "aic error mask: 0x6500020bd00028c, para base: 0x12c100000080.",
        chip, serial, unit, core, words.substr(0, words.find(',')));
}

std::string ErrorReport::extension() const
{
    return fmt::format("The extend info: errcode:({}) errorStr: {} fixp_error0 info: 0x3000011, fixp_error1 info: "
                       "0x42, fsmId:0, tslot:1, "
                       "thread:0, ctxid:0, blk:3, sublk:0, subErrType:4.",
                       words, reason);
}

std::string ErrorReport::result() const
{
    return fmt::format("Kernel task happen error, retCode={}, [exception].", retCode);
}

std::string ErrorReport::kernelLine() const
{
    return fmt::format(
        "Aicore kernel execute failed, device_id={}, stream_id=2, report_stream_id=9, task_id={}, flip_num=0, "
        "fault kernel_name={}, fault kernel info ext=none, program id=1, hash=123.",
        chip, task, kernel);
}

std::string asPlog(const Lines& messages, int pid, int second)
{
    std::string log;
    for (int micros = 0; const std::string& message : messages)
        log +=
            fmt::format("[ERROR] RUNTIME({0},python3):2026-01-05-08:00:{1:02}.000.{2:03} [task.cc:1]{0} Report:{3}\n",
                        pid, second, micros++, message);
    return log;
}

std::string asConsole(const Lines& messages, int pid, const std::string& prefix)
{
    std::string text;
    for (const std::string& message : messages) {
        const std::string lead =
            text.empty() ? fmt::format("EZ9999: [PID: {}] 2026-01-05-08:00:10.000.000 ", pid) : "        ";
        text += fmt::format("{}{}{}[FUNC:Report][FILE:task.cc][LINE:1]\n", prefix, lead, message);
    }
    return text;
}

Diagnosis diagnoseText(const std::string& text)
{
    const Scratch scratch;
    return diagnose(*scratch.open(scratch.write("input.log", text)));
}

Failure firstFaultOf(const Lines& messages, const Files& files)
{
    const Scratch scratch;
    scratch.write("job/plog/plog-900_1.log", asPlog(messages));
    for (const auto& [name, content] : files)
        scratch.write("job/" + name, content);
    return diagnose(*scratch.open(scratch / "job")).failures.at(0);
}

Lines with(Lines lines, const Lines& more)
{
    lines.insert(lines.end(), more.begin(), more.end());
    return lines;
}

} // namespace faultline

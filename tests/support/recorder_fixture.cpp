#include "tests/support/recorder_fixture.h"

namespace faultline {
namespace {

std::string pickledText(const std::string& text)
{
    return std::string{'X', static_cast<char>(text.size()), 0, 0, 0} + text;
}

std::string pickledByte(int number)
{
    return {'K', static_cast<char>(number)};
}

std::string pickledFrame(const std::string& function, const std::string& file)
{
    return "}(" + pickledText("name") + pickledText(function) + pickledText("filename") + pickledText(file) +
           pickledText("line") + pickledByte(20) + 'u';
}

} // namespace

std::string recorderPickle(const std::vector<RecordedCall>& calls)
{
    std::string entries;
    for (const RecordedCall& call : calls) {
        entries += "}(" + pickledText("process_group") + pickledText(call.group) + pickledText("undefined") + '\x86' +
                   pickledText("collective_seq_id") + pickledByte(call.sequence) + pickledText("state") +
                   pickledText(call.isPending ? "scheduled" : "completed") + pickledText("frames") + "](" +
                   pickledFrame(call.operation, "/lib/torch/distributed/distributed_c10d.py") +
                   pickledFrame("step", "/work/train.py") + "eu";
    }
    return "\x80\x02}(" + pickledText("pg_config") + '}' + pickledText("entries") + "](" + entries + "eu.";
}

} // namespace faultline

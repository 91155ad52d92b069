#include "core/failures/aicore/reading/message_forms.h"

namespace faultline::failures {
namespace {

using enum FieldRule::Mode;

/// A number counts only with the mark that ends it, since a line may be cut off in the middle of one.
FieldRule number(std::string name, const std::string& key)
{
    return {std::move(name), key + R"((0x[0-9a-fA-F]+|\d+)[,.;()\[\]])"};
}

/// `stream_id=` and the like, but not as the end of a longer key such as `report_stream_id=`.
FieldRule id(std::string name, const std::string& key)
{
    return number(std::move(name), "[^A-Za-z_]" + key);
}

MessageForm coreReport()
{
    return {ClueKind::CoreReport,
            R"((?:Theerrorfrom|Anerroroccursonthe)device\()",
            {
                number("chip", "chipId:"),
                number("die", "dieId:"),
                number("position", R"(device\()"),
                number("serial", "serialnumberis"),
                {"unit", R"(serialnumberis\d+[,.][A-Za-z]{0,40}?(aicore|aivec))"},
                {"unit", "(aicore|aivec)[a-z]*,coreidis"},
                number("core", "coreidis"),
                {"code", R"(errorcode=(0x[0-9a-fA-F]+|\d+(?:,\d+)*),(?:[a-z]|$))"},
                {"code", "errorcode=(0x[0-9a-fA-F]+|0),(?:\\.|\xe2)"}, // Before an ellipsis.
                number("pcStart", "(?:[^a-z]|info)pcstart:"),
                number("firstPcStart", "firstpcstart:"),
                number("secondPcStart", "secondpcstart:"),
                number("isConcurrent", "isconcurrentexe[:=]"),
                number("pcCurrent", "current:"),
                number("vec", "vecerrorinfo:"),
                number("mte", "mteerrorinfo:"),
                number("ifu", "ifuerrorinfo:"),
                number("ccu", "ccuerrorinfo:"),
                number("cube", "cubeerrorinfo:"),
                number("biu", "biuerrorinfo:"),
                number("sc", "scerrorinfo:"),
                number("su", "suerrorinfo:"),
                number("l1", "l1errorinfo:"),
                number("paraBase", "parabase:"),
                {"reason", "errorstring=(.*?)dumpinfo:", Spaced},
                {"reason", R"(errorStr:(.{1,400}?\.)$)", Spaced},
                {"reason", "errorStr:(.)", RestOfLine},
            }};
}

MessageForm extension()
{
    return {ClueKind::Extension,
            "Theextendinfo:",
            {
                {"words", R"(errcode:\(([0-9a-fA-Fx,]+)\))"},
                {"reason", "errorStr:(.*?)(?:fixp_error0|subErrType)", Spaced},
                {"reason", "errorStr:(.)", RestOfLine},
                number("fixp0", "fixp_error0info:"),
                {"fixp1", "fixp_error1info:(0x[0-9a-fA-F]+?|0),?fsmId"},
                id("block", "blk:"),
            }};
}

/// The form as users quote it, with its opening words left out.
MessageForm fragmentOf(const MessageForm& whole, const std::string& opening, std::size_t reach)
{
    MessageForm fragment(whole.kind, opening, whole.fields);
    fragment.reach = reach;
    return fragment;
}

/// The device's own summary, which torch_npu prints after an error. Its first lines may be missing.
MessageForm deviceSummary()
{
    return {
        ClueKind::Status,
        R"((?:DEVICE\[\d+\]PID\[\d+\]:EXCEPTION[A-Z]+:Exceptioninfo:[^\[]{0,250}\[\d\]:)?RTS_HWTS:(?i:(?:aicore|aivec|aivector|vectorcore)(?:exception|error|timeout|trap)))",
        {{"reason", "RTS_HWTS:(.*?(?i:exception|error|timeout|trap))", Spaced},
         {"device", R"(^DEVICE\[(\d+))"},
         {"stream", R"(,stream_?id=(\d+),)"},
         {"stream", R"(stream_id=(\d+))"},
         {"task", R"(,taskid=(\d+),)"}}};
}

MessageForm kernelLine()
{
    const std::string nextField = R"(\.?,(?:faultkernel|func_name|programid|hash=|blockDim))";
    return {ClueKind::KernelLine,
            "(?i:(?:aicore|aivec|aiv|vectorcore)kernel|fftsplustask)execut(?:e|ion)failed[,.\xe2]",
            {
                id("device", "dev(?:ice)?_id="),
                id("stream", "stream_id="),
                id("task", "task_id="),
                id("flip", "flip_num="),
                {"groupError", R"(err_type=\d+\[([^\]]*)\])", Spaced},
                {"isGroup", "^(?i)(fftsplus)"},
                number("pcStart", "pcstart="),
                {"kernel", "faultkernel_name=([^,]*?)" + nextField},
                {"kernel", "faultkernel_name=(.)", RestOfLine},
                {"function", "func_name=([^,]*?)" + nextField},
                {"function", "func_name=(.)", RestOfLine},
                {"extendedName", "faultkernelinfoext=([^,]*?)" + nextField},
            }};
}

/// A status code, after the words that tell it from any other number.
std::string statusCode(const std::string& digits)
{
    return R"((?i:err(?:or)?_?code(?:is)?|errno|(?:runtime)?result|failed|return|ret|error)[:=\[(]?(?:)" + digits + ")";
}

/// `key[value]`, as HCCL writes.
FieldRule bracketed(std::string name, const std::string& key)
{
    return {std::move(name), key + R"(:?\[([^\]]*)\])", Spaced};
}

std::vector<MessageForm> faultForms()
{
    const std::string coreStatus = "5070(?:1[456]|3[456]|4[2345])";
    const std::vector<FieldRule> task = {id("device", "device_id="), id("stream", "stream_id="),
                                         id("task", "task_id=")};

    return {
        coreReport(),
        fragmentOf(coreReport(), "(?:aicore|aivec|aivector)(?:error|exception)*,coreidis\\d+,errorcode", 120),
        extension(),
        fragmentOf(extension(), "errorStr:", 1500),
        // It goes before the kernel line, which newer releases open with the same words.
        {ClueKind::Result,
         R"((?:(?:AIV|AICORE|AICore|VectorCore)?[Kk]ernel(?:task)?(?:happenerror|executionfailed)|Anerroroccurredinthekerneltask),retCode=0x(?:2[567]|3[012])[,.])",
         {number("retCode", "retCode=")}},
        kernelLine(),
        deviceSummary(),
        {ClueKind::Trigger, "Taskrunfailed,device_id|(?:Realtask|[Tt]ask)exception!", task},
        {ClueKind::KernelLine,
         "aicoretasktimeoutdfx,falut",
         {id("device", "device_id="), number("stream", "falut_stream_id="), number("task", "falut_task_id=")},
         {{"isTimeout", "1"}}},
        {ClueKind::Status,
         statusCode(coreStatus) + R"(|reason=\[?(?:aicore|vectorcore)(?:exception|timeout|trap))",
         {{"status", "^[^0-9]*(" + coreStatus + ")"},
          {"reason", R"(^reason=\[?(.*?(?:exception|timeout|trap)))", Spaced}}},
        {ClueKind::Assertion,
         R"(\[ASSERT\])",
         {{"place", R"(([^\]/]+:\d+):Assertion)"},
          {"condition", "Assertion`(.*?)'", Spaced},
          {"message", R"(Assertion`.*?'(Index.{1,60}?\)!))", Spaced},
          {"message", "Assertion`.*?'(.)", RestOfLine}}},
        {ClueKind::AtomicStatus, R"(Thedha\(mata\)infofromdevice)", {{"status", "dhastatus1info:(0x[0-9a-f]+|0)"}}},
    };
}

/// What the runtime and its dump library say about the launch.
std::vector<MessageForm> launchForms()
{
    const FieldRule address{"address", "addr:(0x[0-9a-f]+|0)"};
    const FieldRule bytes{"bytes", R"(size:(\d+)bytes)"};
    return {
        {ClueKind::Operator,
         R"(\[AIC_INFO\](?:node_name|dev_func):|Errorhappened,origin_op_name|Begintodumpcallbackexception)",
         {{"op", "node_name:([^,]+),"},
          {"op", R"(,op_name\[(.*?)\],task_id)"},
          {"opType", "node_type:([^,]+),"},
          {"function", "dev_func:(.)", RestOfLine},
          {"task", R"(\],task_id(\d+),)"},
          {"stream", R"(,stream_id(\d+)\.)"},
          {"subKernel", R"(kernelName=(\w+)\.)"}}},
        {ClueKind::Operator,
         "showslotinfo,",
         {id("device", "device_id="),
          id("stream", "stream_id="),
          id("task", "task_id="),
          {"function", R"(kernel_name=(\w+),)"}},
         {{"isSlot", "1"}, {"retCode", "0x25"}}},
        {ClueKind::Operator, R"(opIndex\d+(?:chips|cores)[a-z1]*syncflag)", {}, {{"isOfHccl", "1"}}},
        {ClueKind::Arguments,
         R"(\[AIC_INFO\]args(?:\(\d+to\d+\))?(?:before|after)execute)",
         {{"when", "(before|after)"}, {"first", R"(^[^:]*\((\d+)to)"}, {"words", ":([0-9a-fx,]+)", Spaced}}},
        {ClueKind::Launch,
         R"(tilingKey=\d+,print|\[AIC_INFO\]block_dim:)",
         {{"blockDim", R"((?:[^a-zA-Z]blockDim=|block_dim:)(\d+))", Spaced}}},
        {ClueKind::Tensor,
         R"(\[AIC_INFO\](?:input|output|workspace):\d+;)",
         {{"role", R"(\](\w+):)"},
          {"index", R"(:(\d+);)"},
          {"shape", R"(shape:(\[[-\d,]*\]))"},
          {"format", R"(format:(\w+);)"},
          {"dtype", R"(dtype:(\w+);)"},
          address,
          bytes}},
        {ClueKind::Tensor,
         R"(begintoload[a-z]+,index:)",
         {{"loading", "load([a-z]+),", Spaced}, {"slot", R"(index:(\d+))"}}},
        {ClueKind::Tensor, R"(\]tensortype:\d)", {{"direction", R"(type:(\d+))"}}},
        {ClueKind::Tensor, "exceptioninfodumpargsdata,", {address, bytes}},
        {ClueKind::DumpFile,
         "dumpexceptiontofile,file:|Theexceptiondumpfilepathis",
         {{"path", "(?:file:|pathis)(.)", RestOfLine}}},
        {ClueKind::BadAddress,
         R"(theaddressmaybeinvalid|theaddress\[\w+\]isthevalidaddressofdevice)",
         {{"address", R"(address\[(\w+)\])"}, {"address", R"(addrinfo:(\w+);)"}, {"owner", R"(ofdevice\[(\d+)\])"}}},
        {ClueKind::Location,
         R"(ErrorPCinformation\.|Errorsymbolinformation\.|Group\[\d+\](?:[^\[]{0,200}?)(?:source|outerSrc)=)",
         {number("start", "fixedStartPC="),
          number("pc", "fixedCurrentPC="),
          {"symbol", R"(symbol=(.*?\+0x[0-9a-f]+)\.)"},
          {"source", R"(innerSrc=(.*?:\d+))"},
          {"source", R"((?:source|outerSrc)=(.*?:\d+))"}}},
    };
}

std::vector<MessageForm> deviceForms()
{
    const FieldRule event{"event", R"((?i)event_?id[=:]\[?(0x[0-9a-f]{8}))"};
    return {
        {ClueKind::HealthEvent,
         R"(FaultRASoccursinthesystem:(?:\[?event_id:0x[0-9a-fA-F]{8})?)",
         {event,
          {"description", R"(event_id:\w+\](.*?)\.?Fordetails)", Spaced},
          {"description", R"(event_id:\w+\](.))", RestOfLine}},
         {{"isTiedToFault", "1"}}},
        {ClueKind::HealthEvent,
         R"((?:event_id[=:]\[?|Eventid=)0x[489a-fA-F][0-9a-fA-F]{7})",
         {event,
          id("device", "dev(?:ice)?_id="),
          {"state", R"(assertion=(\d))"},
          {"description", R"(event_type=\w+\[([^\]]*)\])", Spaced}}},
        {ClueKind::FirmwareRecord,
         "proc_stars_acc_exception_inner:",
         {id("stream", "stream_id="), id("task", "task_id="), id("pid", "pid=")}},
        {ClueKind::CodeMismatch, "compare_fail_num=[1-9][0-9]*", {}},
        {ClueKind::BlackBox,
         R"(\[\d{4}-\d\d-\d\d-[\d:.]+\]systemexceptioncode)",
         {{"time", R"(^\[([^\]]*)\])"}, bracketed("code", "exceptioncode"), bracketed("reason", "ExceptionReason")}},
        {ClueKind::MemoryError, R"(\[HardwareError\]:?error_type:\d+,multi-bitECC)", {}},
        {ClueKind::PageFault, "Vmfaultfailed", {{"address", "fault_addr=(0x[0-9a-f]+)"}}},
        {ClueKind::AtomicClean, "AtomicLaunchKernelWithFlag_", {{"node", R"(Flag_([\w/.-]+))", Spaced}}},
        {ClueKind::HostDetail, "socversionisAscend", {{"Chip Name", "is(A)", RestOfLine}}},
    };
}

/// Who a process is: its groups, its device and its addresses.
std::vector<MessageForm> memberForms()
{
    const FieldRule rank = bracketed("rank", ",rank");
    return {
        {ClueKind::GroupMember,
         "Entry-HcclCommInitRootInfo(?:Inner|Config(?:Inner)?)?:ranks|hcclCommInitInfo:|SetupAgentrankNum|"
         "HcclCommInitRootInfo(?:Config)?(?:success|failed),",
         {bracketed("group", "identifier"), rank, bracketed("size", "(?::ranks|totalRanks|rankNum)"),
          bracketed("server", "(?:serverId|,server)"), bracketed("logical", "(?:deviceLogicId|logicDevId)"),
          bracketed("physical", "phydevId"), bracketed("address", "deviceIp")}},
        {ClueKind::GroupMember,
         "hcominitby(?:file|string)success",
         {rank, bracketed("size", "rankNum"), bracketed("server", ",server"), bracketed("physical", ",device")},
         {{"group", "hccl_world_group"}}},
        {ClueKind::GroupMember,
         R"(\[Start\]\[(?:Vnic|Nic)\]Listenonip)",
         {{"innerAddress", R"(Vnic\]Listenonip\[([^\]]*)\])"},
          {"address", R"(\[Nic\]Listenonip\[([^\]]*)\])"},
          bracketed("physical", "devPhyId"),
          bracketed("logical", "devLogicId")}},
        {ClueKind::GroupMember, R"(HCCL_EXEC_TIMEOUT(?:setby[a-z]+to)?\[)", {{"timeout", R"(\[(\d+))"}}},
        {ClueKind::GroupMember, R"(HCCL_CONNECT_TIMEOUT(?:setby[a-z]+to)?\[)", {{"connectTimeout", R"(\[(\d+))"}}},
        {ClueKind::GroupMember, R"(TLSSWITCH\(\d\))", {{"tls", R"(\((\d))"}}},
        {ClueKind::GroupMember, "HcclCommResume:success", {}, {{"hasRecovered", "1"}}},
    };
}

/// Connections that could not be set up, or that broke. Most name the other end.
std::vector<MessageForm> peerForms()
{
    const std::string endOfLink = R"(\|[0-9a-f.:]+\(\d+\)(?:\|\d+)?)";
    return {
        {ClueKind::PeerWait,
         "topoexchange(?:server|agent)getsockettimeout|receivemsglengthfromfdhandlefailed",
         {},
         {{"stage", "meeting"}}},
        {ClueKind::PeerWait,
         R"(connectedrankinfo\[LINE\d+\]:)",
         {{"arrived", R"(\]:((?:\[\d+\][,;]?)+))"}},
         {{"stage", "meeting"}}},
        {ClueKind::PeerWait,
         endOfLink + endOfLink + R"(\|(?:server|client)\|(?:noconnect|timeout|connecting))",
         {{"peerAddress", R"(^\|([^(]+))"}, {"peerRank", R"(\((\d+)\))"}},
         {{"stage", "socket"}}},
        {ClueKind::PeerWait, "connectedp2ptimeout", {number("peerDevice", "remotephysicid:")}, {{"stage", "socket"}}},
        {ClueKind::PeerWait,
         "Transportiniterror!",
         {bracketed("peerServer", "remoteIpAddr"), bracketed("peerRank", "remoteUserrank")},
         {{"stage", "transport"}}},
        {ClueKind::PeerWait,
         R"(cqeerr(?:or)?status\[(?:12|5)\])",
         {{"peerAddress", R"(remoteIP\{[^}]*deviceIp\[([^\]]*)\])"}, bracketed("peerAddress", "(?:remoteIP|,ip)")},
         {{"stage", "resending"}}},
    };
}

std::vector<MessageForm> collectiveForms()
{
    return {
        {ClueKind::FailedCollective,
         R"(Taskrunfailed,(?:base|para|groupRank|opData)informationis|baseinformation:\[streamID)",
         {{"part", "failed,([a-zA-Z]+?)information"},
          bracketed("tag", "tag"),
          bracketed("group", "group"),
          bracketed("size", "rankSize"),
          bracketed("rank", "(?:rankId|localRank)"),
          bracketed("peer", "remote[Rr]ank"),
          bracketed("sequence", "index"),
          bracketed("count", "count"),
          bracketed("dtype", "dataType"),
          bracketed("issued", "timeStamp")}},
        {ClueKind::FailedCollective,
         R"(\[TaskException\](?:\[AICPU\])?(?:base|opData)informationis)",
         {{"part", R"(\]([a-zA-Z]+?)information)"},
          {"taskType", ",type:([^,]+),", Spaced},
          {"tag", "istag:([^,]+),"},
          {"group", ",group:([^,]+),"},
          number("rank", "localRank:"),
          number("peer", "remoteRank:"),
          number("sequence", "opIndex:"),
          id("count", "count:"),
          {"dtype", R"(dataType:(\w+),)"},
          {"opType", R"(opType:(\w+),)"}}},
        {ClueKind::Heartbeat,
         R"(localrank\[[^\]]*\]:crimerrank|ClusterExceptionLocation)",
         {bracketed("suspect", R"((?:crimerrank|Location\[IP/ID\]))"),
          bracketed("reporter", "(?:informerrank|Discoverer)"), bracketed("status", "(?:status|ExceptionType)")}},
    };
}

std::vector<MessageForm> allForms()
{
    std::vector<MessageForm> forms;
    for (const auto& part : {faultForms(), launchForms(), deviceForms(), memberForms(), peerForms(), collectiveForms()})
        forms.insert(forms.end(), part.begin(), part.end());
    return forms;
}

} // namespace

FieldRule::FieldRule(std::string name, const std::string& pattern, Mode mode)
    : name(std::move(name)), pattern(std::make_shared<const RE2>(pattern, RE2::Latin1)), mode(mode)
{}

MessageForm::MessageForm(ClueKind kind, const std::string& opening, std::vector<FieldRule> fields,
                         std::map<std::string, std::string> givenFields)
    : kind(kind),
      opening(std::make_shared<const RE2>(opening, RE2::Latin1)),
      fields(std::move(fields)),
      givenFields(std::move(givenFields))
{}

const std::vector<MessageForm>& messageForms()
{
    static const std::vector<MessageForm> forms = allForms();
    return forms;
}

std::string suspiciousLinePattern()
{
    return R"(serial number is|core id is|error info:|extend info|errorStr|kernel_name=|execut(?:e|ion) failed|happen error|retCode=0x[23])"
           R"(|report_stream|flip_num=|fault kernel|Task run failed|ask exception|timeout dfx|\[ASSERT|dha\(mata|\[FUNC:|PID: ?\d)"
           R"(|[ :=\[(]5070\d\d(?:\D|$))"
           R"(|\[AIC_INFO|origin_op_name|show slot info|tilingKey = |\]\[Exception\]|dump file path|the address(?: maybe|\[)|outerSrc=|\] source=)"
           R"(|Fault RAS|event_id[=:] *\[?0x|Event id=|acc_exception_inner|compare_fail_num=[1-9]|system exception code|multi-bit ECC|Vm fault failed)"
           R"(|AtomicLaunchKernel|soc version is|CommInitRootInfo|hcclCommInitInfo|HCCL_EXEC_TIMEOUT|information is|crimer rank|Exception Location)"
           R"(|SetupAgent rankNum|hcom init by|\]Listen on ip|HCCL_CONNECT_TIMEOUT|TLS SWITCH|HcclCommResume|base information:)"
           R"(|get socket timeout|from fdhandle failed|connected rankinfo|\| *(?:no connect|time out|connecting) *\||connected p2p timeout)"
           R"(|Transport init error|cqe err|fftsplus|EXCEPTION (?:STREAM|TASK)|RTS_HWTS|sync flag \[)";
}

} // namespace faultline::failures

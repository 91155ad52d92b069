#include "core/case/file/format1_labels.h"

#include "core/base/re2.h"

#include <vector>

namespace faultline::inline cases {

namespace {

struct Format1Option {
    std::string_view page; ///< Empty for every page.
    std::string_view box;
    std::string key;
    std::string value; ///< Its places are filled like those of the label.
    Message english;
    std::string chinese;
};

struct Format1Phrase {
    Message english;
    std::string chinese;
};

// These tables are history, and stay as they are when the window changes. Of two labels that fit, the first counts.
// clang-format off
const std::vector<Format1Option>& format1Options()
{
    static const std::vector<Format1Option> options = {
        {"", "rank", "rank", "", msg("All ranks"), "全部 Rank"},
        {"", "rank", "rank", "", msg("No ranks"), "没有 Rank"},
        {"", "rank", "rank", "/", msg("A rank without a number"), "无编号的 Rank"},
        {"", "rank", "rank", "%1/%2", msg("Rank %1 in %2"), "%2 中的 Rank %1"},
        {"", "rank", "rank", "%1", msg("Rank %1"), "Rank %1"},
        {"", "step", "step", "", msg("All steps"), "全部 Step"},
        {"", "step", "step", "%1", msg("Step %1"), "Step %1"},
        {"steps", "range", "range", "", msg("Cut by the profiler's steps"), "按 Profiler 的 Step 划分"},
        {"steps", "range", "range", "%1", msg("Cut by the range %1"), "按区间 %1 划分"},
        {"steps", "view", "view", "step", msg("Table: steps"), "表格：Step"},
        {"steps", "view", "view", "gap", msg("Table: longest idle gaps"), "表格：最长的空闲间隙"},
        {"operators", "view", "view", "type", msg("Kernels by type"), "Kernel（按类型）"},
        {"operators", "view", "view", "shape", msg("Kernels by name and shape"), "Kernel（按名称和形状）"},
        {"operators", "view", "view", "class", msg("Kernels by class"), "Kernel（按类别）"},
        {"operators", "view", "view", "kernel", msg("Single kernels"), "Kernel 明细"},
        {"operators", "view", "view", "host", msg("Framework operators"), "框架算子"},
        {"operators", "view", "view", "dispatch", msg("Dispatch latency"), "下发时延"},
        {"operators", "top", "bars", "5", msg("Top 5"), "前 5 项"},
        {"operators", "top", "bars", "15", msg("Top 15"), "前 15 项"},
        {"operators", "top", "bars", "30", msg("Top 30"), "前 30 项"},
        {"memory", "curves", "curves", "overall", msg("Chart: overall"), "图表：总体"},
        {"memory", "curves", "curves", "component", msg("Chart: by component"), "图表：按组件"},
        {"memory", "view", "view", "alive", msg("Table: alive at the peak"), "表格：峰值时未释放的分配"},
        {"memory", "view", "view", "peak", msg("Table: peaks by component"), "表格：各组件峰值"},
        {"memory", "view", "view", "step", msg("Table: growth per step"), "表格：每个 Step 的增长"},
        {"memory", "view", "view", "allocation", msg("Table: allocations"), "表格：分配"},
        {"communication", "group", "group", "", msg("All groups"), "全部通信域"},
        {"communication", "kind", "kind", "", msg("All operators"), "全部算子"},
        {"communication", "matrixValue", "matrix", "bandwidth", msg("Matrix: GB/s"), "矩阵：GB/s"},
        {"communication", "matrixValue", "matrix", "size", msg("Matrix: size"), "矩阵：数据量"},
        {"communication", "matrixValue", "matrix", "time", msg("Matrix: time"), "矩阵：耗时"},
        {"communication", "matrixValue", "matrix", "transport", msg("Matrix: transport"), "矩阵：传输方式"},
        {"communication", "view", "view", "rank", msg("Table: ranks"), "表格：Rank"},
        {"communication", "view", "view", "collective", msg("Table: collectives"), "表格：集合通信"},
        {"communication", "view", "view", "link", msg("Table: links"), "表格：链路"},
        {"communication", "view", "view", "transport", msg("Table: bandwidth"), "表格：带宽"},
        {"communication", "view", "view", "group", msg("Table: groups"), "表格：通信域"},
        {"critical path", "view", "view", "name", msg("Table: by name"), "表格：按名称"},
        {"critical path", "view", "view", "kind", msg("Table: by kind"), "表格：按种类"},
        {"critical path", "view", "view", "piece", msg("Table: each piece"), "表格：逐段明细"},
        {"compare", "view", "view", "", msg("By what suits the runs"), "自动选择对比方式"},
        {"compare", "view", "view", "type", msg("By kernel type"), "按 Kernel 类型"},
        {"compare", "view", "view", "shape", msg("By kernel type and shape"), "按 Kernel 类型和形状"},
        {"compare", "view", "view", "class", msg("By kernel class"), "按 Kernel 类别"},
        {"compare", "view", "view", "collective", msg("By collective"), "按集合通信"},
        {"compare", "view", "view", "operator", msg("By operator, device time"), "按算子（Device 侧耗时）"},
        {"compare", "view", "view", "sequence", msg("By operator, in sequence"), "按算子（执行顺序）"},
        {"compare", "view", "view", "host", msg("By operator, host time"), "按算子（Host 侧耗时）"},
        {"compare", "view", "view", "range", msg("By MSTX range"), "按 MSTX 区间"},
        {"compare", "view", "view", "step", msg("By part of the step"), "按 Step 的组成部分"},
        {"logs", "level", "level", "all", msg("All levels"), "全部级别"},
        {"logs", "level", "level", "info", msg("Info and above"), "信息及以上"},
        {"logs", "level", "level", "warning", msg("Warnings and errors"), "警告和错误"},
        {"logs", "level", "level", "error", msg("Errors"), "错误"},
        {"logs", "module", "module", "", msg("All modules"), "全部模块"},
        {"logs", "process", "process", "", msg("All processes"), "全部进程"},
        {"sources", "", "table", "captures", msg("Captures"), "采集"},
        {"sources", "", "table", "files", msg("Logs and evidence in the case"), "案例中的日志和证据"},
        {"sources", "", "table", "vendor_step", msg("The profiler's results: %1").with(msg("Step times")), "Profiler 的结果：Step 耗时"},
        {"sources", "", "table", "vendor_collective", msg("The profiler's results: %1").with(msg("Collectives")), "Profiler 的结果：集合通信"},
        {"sources", "", "table", "vendor_bandwidth", msg("The profiler's results: %1").with(msg("Bandwidth")), "Profiler 的结果：带宽"},
        {"sources", "", "table", "vendor_link", msg("The profiler's results: %1").with(msg("Links")), "Profiler 的结果：链路"},
        {"sources", "", "table", "vendor_group", msg("The profiler's results: %1").with(msg("Communication groups")), "Profiler 的结果：通信域"},
        {"sources", "", "table", "vendor_kernel_type", msg("The profiler's results: %1").with(msg("Kernels by type")), "Profiler 的结果：Kernel（按类型）"},
        {"sources", "", "table", "vendor_api", msg("The profiler's results: %1").with(msg("CANN calls")), "Profiler 的结果：CANN 调用"},
        {"sources", "", "table", "vendor_operator", msg("The profiler's results: %1").with(msg("Framework operators")), "Profiler 的结果：框架算子"},
        {"sources", "", "table", "vendor_l2_cache", msg("The profiler's results: %1").with(msg("L2 cache")), "Profiler 的结果：L2 缓存"},
        {"sources", "", "table", "vendor_static_memory", msg("The profiler's results: %1").with(msg("Static memory")), "Profiler 的结果：静态内存"},
    };
    return options;
}

const std::vector<Format1Phrase>& format1Titles()
{
    static const std::vector<Format1Phrase> titles = {
        {msg("Overview"), "概览"},
        {msg("Timeline"), "时间线"},
        {msg("Findings"), "性能发现"},
        {msg("Steps"), "Step"},
        {msg("Operators"), "算子"},
        {msg("Memory"), "内存"},
        {msg("Communication"), "通信"},
        {msg("Critical Path"), "关键路径"},
        {msg("MSTX"), "MSTX"},
        {msg("Compare"), "对比"},
        {msg("Logs"), "日志"},
        {msg("SQL"), "SQL"},
        {msg("Sources"), "数据源"},
        {msg("Table"), "表格"},
        {msg("Result"), "结果"},
        {msg("Instances"), "实例"},
        {msg("Names"), "名称"},
        {msg("Hits"), "搜索结果"},
        {msg("Clocks"), "时钟"},
        {msg("Linked"), "关联"},
        {msg("Inside"), "内部"},
        {msg("Where the time of a step goes"), "Step 耗时构成"},
        {msg("The costliest kernels (%1)"), "耗时最多的 Kernel（%1）"},
        {msg("The mean step on each rank"), "各 Rank 的 Step 均值"},
        {msg("Step %1 on each rank"), "各 Rank 的 Step %1"},
        {msg("Each step, as the mean of the ranks"), "各个 Step（各 Rank 的均值）"},
        {msg("Each step of %1"), "%1 的各个 Step"},
        {msg("Durations of %1"), "%1 的耗时分布"},
        {msg("Collectives over time; the late rank has the short bars"), "集合通信随时间的分布；条形短的是晚到的 Rank"},
        {msg("Links between ranks"), "Rank 间的链路"},
        {msg("Links, by place in the group"), "链路（按通信域内的序号）"},
        {msg("Links, by place in the busiest group"), "链路（按最繁忙通信域内的序号）"},
        {msg("Absolute error of %1"), "%1 的绝对误差"},
        {msg("Selected: %1"), "已选择：%1"},
        {msg("Range: %1 from %2"), "区间：%1，始于 %2"},
    };
    return titles;
}

/// A field was described as its name, a colon and its text.
const std::vector<Format1Phrase>& format1Fields()
{
    static const std::vector<Format1Phrase> fields = {
        {msg("Filter rows"), "筛选行"},
        {msg("Filter lanes"), "筛选泳道"},
        {msg("Search"), "搜索"},
        {msg("Regular expression"), "正则表达式"},
    };
    return fields;
}

// clang-format on

/// What stands in the places %1 and %2 of `pattern`, if `text` has that form. Chinese drops the blanks around a place
/// that is filled with Chinese.
std::optional<std::vector<Message>> placesFilledIn(const std::string& text, const std::string& pattern)
{
    const std::size_t firstPlace = pattern.find('%');
    if (firstPlace == std::string::npos)
        return text == pattern ? std::optional(std::vector<Message>()) : std::nullopt;

    static const RE2 quotedPlace(R"((?:\\ )?\\%[12](?:\\ )?)");
    static const RE2 chineseCharacter(R"([\x{3000}-\x{9fff}\x{ff00}-\x{ffef}])");
    const bool isEnglish = !RE2::PartialMatch(pattern, chineseCharacter);
    std::string expression = RE2::QuoteMeta(pattern);
    if (isEnglish)
        RE2::GlobalReplace(&expression, R"(\\%[12])", "(.+?)");
    else
        RE2::GlobalReplace(&expression, quotedPlace, " ?(.+?) ?");

    const RE2 form("(?s)" + expression);
    std::string first;
    std::string second;
    if (form.NumberOfCapturingGroups() == 1)
        return RE2::FullMatch(text, form, &first) ? std::optional(std::vector{verbatim(first)}) : std::nullopt;
    if (!RE2::FullMatch(text, form, &first, &second))
        return std::nullopt;
    if (pattern[firstPlace + 1] == '2')
        std::swap(first, second);
    return std::vector{verbatim(first), verbatim(second)};
}

/// The message that gave `text` in either language.
std::optional<Message> messageBehind(const std::string& text, const Message& english, const std::string& chinese)
{
    if (!english.arguments.empty())
        return text == english.english() || text == chinese ? std::optional(english) : std::nullopt;

    std::optional<std::vector<Message>> places = placesFilledIn(text, english.pattern);
    if (!places)
        places = placesFilledIn(text, chinese);
    if (!places)
        return std::nullopt;
    return Message{.pattern = english.pattern, .arguments = *places};
}

} // namespace

std::optional<Format1Choice> choiceOfFormat1Label(std::string_view page, std::string_view box, const std::string& label)
{
    std::optional<std::string> key;
    for (const Format1Option& option : format1Options()) {
        if (option.box != box || (!option.page.empty() && option.page != page))
            continue;
        key = option.key;
        if (const std::optional<Message> message = messageBehind(label, option.english, option.chinese))
            return Format1Choice{.key = option.key,
                                 .value = Message{.pattern = option.value, .arguments = message->arguments}.english()};
    }
    if (!key)
        return std::nullopt;

    // The other labels are names from the case: of a group, a module, or a capture without a rank.
    return Format1Choice{.key = *key, .value = box == "rank" ? '/' + label : label};
}

Message messageOfFormat1Text(const std::string& text)
{
    for (const Format1Phrase& field : format1Fields()) {
        for (const std::string& name : {field.english.pattern, field.chinese}) {
            if (text.starts_with(name + ": "))
                return msg("%1: %2").with(field.english, text.substr(name.size() + 2));
        }
    }
    for (const Format1Phrase& title : format1Titles()) {
        if (const std::optional<Message> message = messageBehind(text, title.english, title.chinese))
            return *message;
    }
    for (const Format1Option& option : format1Options()) {
        if (const std::optional<Message> message = messageBehind(text, option.english, option.chinese))
            return *message;
    }
    return verbatim(text);
}

} // namespace faultline::inline cases

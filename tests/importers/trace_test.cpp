#include "core/base/path.h"
#include "core/base/text.h"
#include "importers/profile/trace/event_windows.h"
#include "tests/support/fixtures.h"

#include <fmt/format.h>

namespace faultline {

class Trace : public testing::Test {
protected:
    /// `events` are written with single quotes.
    static std::string jsonOf(std::string events)
    {
        std::ranges::replace(events, '\'', '"');
        return events;
    }

    CasePointer openText(const std::string& text)
    {
        return scratch.open(scratch.write(fmt::format("t{}.json", ++m_count), jsonOf(text)));
    }

    CasePointer open(const std::string& events) { return openText('[' + events + ']'); }

    static std::string process(std::int64_t pid, std::string_view name, std::string_view label)
    {
        return fmt::format("{{'ph':'M','name':'process_name','pid':{0},'args':{{'name':'{1}'}}}},"
                           "{{'ph':'M','name':'process_labels','pid':{0},'args':{{'labels':'{2}'}}}}",
                           pid, name, label);
    }

    static Lines slicesOf(const CasePointer& source)
    {
        return query(source, "SELECT name, ts, dur, depth FROM slice ORDER BY ts, depth, name");
    }

    static Lines flowsOf(const CasePointer& source)
    {
        return query(source, "SELECT f.kind, a.name, b.name FROM flow f JOIN slice a ON a.id = slice_out JOIN slice b "
                             "ON b.id = slice_in ORDER BY 1, 2, 3");
    }

    static std::string reportOf(const CasePointer& source)
    {
        std::string text;
        for (const ImportNote& note : source->importReport())
            text += note.withFile().english() + '\n';
        return text;
    }

    Scratch scratch;

private:
    int m_count = 0;
};

TEST(DecimalText, KeepsEveryDigitAndRoundsHalfToEven)
{
    EXPECT_EQ(parseScaled("1736412474714258.991", 3), 1736412474714258991);
    EXPECT_EQ(parseScaled("1.736412474714258991E+15", 3), 1736412474714258991);
    EXPECT_EQ(parseScaled("55.1615", 3), 55162);
    EXPECT_EQ(parseScaled("55.1625", 3), 55162);
    EXPECT_EQ(parseScaled("55.16250001", 3), 55163);
    EXPECT_EQ(parseScaled("-2e-3", 3), -2);
    EXPECT_EQ(parseScaled("4e-9", 3), 0);
    for (const char* bad : {"", ".", "1.2.3", "12us", "1e", "9999999999999999.999", "1e400"})
        EXPECT_EQ(parseScaled(bad, 3), std::nullopt) << bad;
}

TEST_F(Trace, TimesKeepTheirNanosecondsAsStringsAndAsNumbers)
{
    const CasePointer source =
        open("{'ph':'X','name':'b','pid':1,'tid':1,'ts':1736412474714259.003,'dur':0.002},"
             "{'ph':'X','name':'a','pid':1,'tid':1,'ts':'1736412474714258.991','dur':55.1610625}");

    EXPECT_THAT(slicesOf(source), ElementsAre("a|1736412474714258991|55161|0", "b|1736412474714259003|2|1"));
}

TEST_F(Trace, ARoundedDurationDoesNotBreakNesting)
{
    const CasePointer source =
        open("{'ph':'X','name':'outer','ts':1,'dur':9.9994},{'ph':'X','name':'inner','ts':2,'dur':9.0001},"
             "{'ph':'X','name':'next','ts':10.998,'dur':1}");

    EXPECT_THAT(
        query(source, "SELECT s.name, p.name FROM slice s LEFT JOIN slice p ON p.id = s.parent_id ORDER BY s.ts"),
        ElementsAre("outer|null", "inner|outer", "next|null"));
}

TEST_F(Trace, PairsBeginsWithEndsInAnyOrderAndCountsTheRest)
{
    const CasePointer source = open("{'ph':'E','ts':9,'args':{'result':7}},{'ph':'B','name':'outer','ts':1},{'ph':'B','"
                                    "name':'inner','ts':2},{'ph':'E','ts':3},"
                                    "{'ph':'E','ts':10},{'ph':'B','name':'hung','ts':11},{'ph':'i','name':'tick','ts':"
                                    "20,'tid':2},{'ph':'P','name':'sample','ts':1}");

    EXPECT_THAT(slicesOf(source),
                ElementsAre("outer|1000|8000|0", "inner|2000|1000|1", "hung|11000|9000|0", "tick|20000|0|0"));
    EXPECT_THAT(query(source, "SELECT name, key, value FROM slice JOIN arg ON slice_id = id ORDER BY ts"),
                ElementsAre("outer|result|7", "hung|unfinished|1"));
    EXPECT_THAT(reportOf(source),
                AllOf(HasSubstr("never end: 1"), HasSubstr("end what never began"), HasSubstr("such as P")));
}

TEST_F(Trace, ABeginAndAnEndThatLieYearsApartAreLeftOut)
{
    const CasePointer source = open("{'ph':'B','name':'broken','ts':1},{'ph':'E','ts':1700000000000000},"
                                    "{'ph':'B','name':'sound','ts':2},{'ph':'E','ts':3}");

    EXPECT_THAT(slicesOf(source), ElementsAre("sound|2000|1000|0"));
    EXPECT_THAT(reportOf(source), HasSubstr("left out: 1, since they would last over a year"));
}

TEST_F(Trace, AsynchronousSpansPairByIdAndMayOverlap)
{
    const CasePointer source = open("{'ph':'b','cat':'net','name':'one','id':'0x1','ts':1,'tid':1},{'ph':'b','cat':'"
                                    "net','name':'two','id2':{'local':'2'},'ts':2,'tid':2},"
                                    "{'ph':'e','cat':'net','name':'one','id':'0x1','ts':5,'tid':3},{'ph':'e','cat':'"
                                    "net','name':'two','id2':{'local':'2'},'ts':8,'tid':1}");

    EXPECT_THAT(slicesOf(source), ElementsAre("one|1000|4000|0", "two|2000|6000|1"));
    EXPECT_THAT(query(source, "SELECT name FROM track"), ElementsAre("Async net"));
}

TEST_F(Trace, HonoursNamesAndSortIndicesThatComeLast)
{
    const CasePointer source = open(
        "{'ph':'X','name':'x','pid':1,'tid':1,'ts':1,'dur':1},{'ph':'X','name':'x','pid':1,'tid':2,'ts':1,'dur':1},"
        "{'ph':'C','name':'queue','pid':2,'ts':1,'args':{'in':3,'out':'4.5'}},"
        "{'ph':'M','name':'process_name','pid':1,'args':{'name':'Renderer'}},{'ph':'M','name':'process_sort_index','"
        "pid':1,'args':{'sort_index':5}},"
        "{'ph':'M','name':'thread_name','pid':1,'tid':2,'args':{'name':'Main'}},{'ph':'M','name':'thread_sort_index','"
        "pid':1,'tid':2,'args':{'sort_index':-1}}");

    EXPECT_THAT(query(source, "SELECT layer, name FROM track ORDER BY id"),
                ElementsAre("Process 2|queue in", "Process 2|queue out", "Renderer|Main", "Renderer|Thread 1"));
    EXPECT_THAT(query(source, "SELECT value FROM counter ORDER BY track_id"), ElementsAre("3", "4.5"));
}

TEST_F(Trace, FlowsPassThroughStepsAndDanglingOnesAreCounted)
{
    const CasePointer source = open("{'ph':'X','name':'a','tid':1,'ts':1,'dur':5},{'ph':'X','name':'b','tid':2,'ts':10,"
                                    "'dur':5},{'ph':'X','name':'c','tid':3,'ts':20,'dur':5},"
                                    "{'ph':'f','cat':'m','id':'55426082093320372223','tid':3,'ts':18},{'ph':'t','cat':'"
                                    "m','id':'55426082093320372223','tid':2,'ts':12},"
                                    "{'ph':'s','cat':'m','id':'55426082093320372223','tid':1,'ts':2},{'ph':'s','cat':'"
                                    "m','id':9,'tid':1,'ts':2},{'ph':'f','cat':'n','id':9,'tid':2,'ts':10}");

    EXPECT_THAT(flowsOf(source), ElementsAre("other|a|b", "other|b|c"));
    EXPECT_THAT(reportOf(source), HasSubstr("flows left out: 2"));
}

TEST_F(Trace, ALaunchIsLinkedEvenIfItsTaskStartsFirst)
{
    const CasePointer source =
        open("{'ph':'X','name':'Node@launch','pid':2,'tid':7,'ts':10,'dur':10,'args':{'connection_id':5}},"
             "{'ph':'X','name':'Runtime@KernelLaunch','pid':2,'tid':7,'ts':12,'dur':6,'args':{'connection_id':6}},"
             "{'ph':'X','name':'Mul','pid':3,'tid':2,'ts':9,'dur':1,'args':{'Task Type':'AI_CORE','Task Id':4,'Model "
             "Id':4294967295,'connection_id':5}},"
             "{'ph':'s','cat':'HostToDevice','id':'1','pid':2,'tid':7,'ts':13},{'ph':'f','bp':'e','cat':'HostToDevice',"
             "'id':'1','pid':3,'tid':2,'ts':9}," +
             process(2, "CANN", "CPU") + ',' + process(3, "Ascend Hardware", "NPU 6"));

    EXPECT_THAT(flowsOf(source), ElementsAre("HostToDevice|Node@launch|Mul"));
    EXPECT_THAT(query(source, "SELECT device, stream, task, core FROM kernel"), ElementsAre("6|2|4|AI_CORE"));
    EXPECT_THAT(query(source, "SELECT value FROM arg WHERE key = 'Model Id'"), IsEmpty());
}

TEST_F(Trace, MstxIsKnownByItsEventTypeAndALostTwinGetsNoName)
{
    const CasePointer source =
        open("{'ph':'X','name':'load','pid':1,'tid':7,'ts':1,'dur':4,'args':{'event_type':'start/end','domain':'io'}},"
             "{'ph':'X','name':'here','pid':1,'tid':7,'ts':6,'dur':0,'args':{'event_type':'marker'}},"
             "{'ph':'X','name':'load','pid':3,'tid':2,'ts':8,'dur':2,'args':{'Physic Stream Id':2,'Task Id':1}},"
             "{'ph':'X','name':'load','pid':3,'tid':2,'ts':12,'dur':0,'args':{'Physic Stream Id':2,'Task Id':2}},"
             "{'ph':'s','cat':'MsTx','id':'4000000001','pid':1,'tid':7,'ts':1},{'ph':'f','bp':'e','cat':'MsTx','id':'"
             "4000000001','pid':3,'tid':2,'ts':8},"
             "{'ph':'s','cat':'MsTx','id':'4000000002','pid':1,'tid':7,'ts':6}," +
             process(1, "", "CPU") + ',' + process(3, "Ascend Hardware", "NPU 0"));

    EXPECT_THAT(query(source, "SELECT name, domain, dur, device_ts, device_dur FROM mstx ORDER BY ts"),
                ElementsAre("load|io|4000|8000|2000", "here|default|0|null|null"));
    EXPECT_THAT(query(source, "SELECT name FROM slice WHERE kind = 'mstx_device' ORDER BY ts"),
                ElementsAre("load", "MsTx"));
    EXPECT_THAT(query(source, "SELECT * FROM kernel"), IsEmpty());
    EXPECT_EQ(reportOf(source), "");
}

TEST_F(Trace, KinetoIsReadByCategoryWithABaseTimeThatComesLast)
{
    const CasePointer source = openText(
        "{'schemaVersion':1,'distributedInfo':{'rank':3},'traceEvents':["
        "{'ph':'X','cat':'user_annotation','name':'ProfilerStep#2','pid':9,'tid':9,'ts':0,'dur':50},"
        "{'ph':'X','cat':'cpu_op','name':'aten::mm','pid':9,'tid':9,'ts':1,'dur':9,'args':{'Input Dims':[[2, 3], []]}},"
        "{'ph':'X','cat':'cuda_runtime','name':'cudaLaunchKernel','pid':9,'tid':9,'ts':2,'dur':3,'args':{'correlation':"
        "8}},"
        "{'ph':'X','cat':'kernel','name':'void "
        "at::gemm<float>(int)','pid':1,'tid':7,'ts':11,'dur':4,'args':{'correlation':8}},"
        "{'ph':'X','cat':'kernel','name':'ncclKernel_AllReduce','pid':1,'tid':'stream "
        "20','ts':13,'dur':7}],'baseTimeNanoseconds':1700000000000000001}");

    EXPECT_THAT(query(source, "SELECT rank, device, stream, ts, type FROM kernel"),
                ElementsAre("3|1|7|1700000000000011001|gemm"));
    EXPECT_THAT(query(source, "SELECT step, dur FROM step"), ElementsAre("2|50000"));
    EXPECT_THAT(query(source, "SELECT value FROM arg WHERE key = 'Input Dims'"), ElementsAre("[[2,3],[]]"));
    EXPECT_THAT(query(source, "SELECT dur FROM slice WHERE name = 'Communication(Not Overlapped)'"),
                ElementsAre("5000"));
    EXPECT_THAT(flowsOf(source), ElementsAre("HostToDevice|cudaLaunchKernel|void at::gemm<float>(int)",
                                             "async_npu|aten::mm|void at::gemm<float>(int)"));
}

TEST_F(Trace, ACutAtAnyByteKeepsTheWholeEventsBeforeIt)
{
    const std::string event = R"({'ph':'X','name':'a \\\' ]}','ts':1,'dur':1,'args':{'x':[{}]}})";
    const std::string whole = "{'traceEvents':[" + event + ',' + event + "]}";
    const std::size_t firstEnd = whole.find(event) + event.size();

    for (std::size_t size = firstEnd; size < whole.size(); ++size) {
        const CasePointer source = openText(whole.substr(0, size));
        EXPECT_EQ(source->sliceCount(), size >= whole.size() - 2 ? 2 : 1) << size;
        EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("cut off after " + std::to_string(size))));
    }
    EXPECT_THAT(query(openText(whole), "SELECT DISTINCT name FROM slice"), ElementsAre(R"(a \" ]})"));
}

TEST_F(Trace, ABadEventCostsOnlyItself)
{
    const CasePointer source = open("{'ph':'X','name':'broken \xe8\xaf','ts':1,'dur':1,'args':{'loss':NaN}}, 7, "
                                    "{'ph':'X' 'name'}, {'ph':'X','ts':'soon','dur':1},"
                                    "{'ph':'X','ts':3,'dur':-1},{'ph':'X','name':'good','ts':5,'dur':1},");

    EXPECT_THAT(query(source, "SELECT substr(name, 1, 4) FROM slice ORDER BY ts"), ElementsAre("brok", "good"));
    EXPECT_THAT(warningsOf(source), testing::UnorderedElementsAre(HasSubstr("2, since they are not valid JSON"),
                                                                  HasSubstr("(ts)"), HasSubstr("(dur)")));
}

TEST_F(Trace, StopsAtTheLimitsOfNestingAndSize)
{
    const std::string good = "{'ph':'X','name':'good','ts':5,'dur':1},";
    const CasePointer deep = open(good + std::string(EventWindows::deepestEvent + 1, '['));
    const CasePointer large = open(good + "{'name':'" + std::string(EventWindows::largestEvent, 'x') + "'}");

    EXPECT_THAT(warningsOf(deep), ElementsAre(HasSubstr("nested more than 256 deep")));
    EXPECT_THAT(warningsOf(large), ElementsAre(HasSubstr("limit of 64 MiB")));
    EXPECT_EQ(deep->sliceCount() + large->sliceCount(), 2);
}

TEST_F(Trace, ManyWindowsAreJoinedInTheirOrder)
{
    constexpr int pairs = 30'000;
    std::string events;
    for (int pair = 0; pair < pairs; ++pair)
        events += fmt::format("{{'ph':'B','name':'n{0}','ts':{0},'args':{{'n':{0}}}}},{{'ph':'E','ts':{1}}},", pair,
                              pair + 1);

    EXPECT_THAT(query(open(events), "SELECT count(*), max(depth), sum(name = 'n' || value AND ts = value * 1000) FROM "
                                    "slice JOIN arg ON slice_id = id"),
                ElementsAre("30000|0|30000"));
}

TEST_F(Trace, TheSlicesOfTheNewestExportAreOneTrace)
{
    const Path folder = "PROF_1/mindstudio_profiler_output";
    const std::string metadata = process(2, "CANN", "CPU") + ',' + process(3, "Ascend Hardware", "NPU 0");
    scratch.write(
        folder / "msprof_slice_10_20260102000001.json",
        jsonOf('[' + metadata +
               ",{'ph':'X','name':'Mul','pid':3,'ts':9,'dur':1,'args':{'Task Type':'MIX_AIC','connection_id':5}}]"));
    scratch.write(
        folder / "msprof_slice_2_20260102000000.json",
        jsonOf('[' + metadata + ",{'ph':'X','name':'Node@launch','pid':2,'ts':1,'dur':1,'args':{'connection_id':5}}]"));
    for (const char* repeat : {"msprof_20260101000000.json", "msprof_tx_20260102000000.json"})
        scratch.write(folder / repeat, jsonOf("[{'ph':'X','name':'repeat','ts':1,'dur':1}]"));

    const CasePointer source = scratch.open(scratch / "PROF_1");

    EXPECT_THAT(source->captures(), SizeIs(1));
    EXPECT_THAT(flowsOf(source), ElementsAre("HostToDevice|Node@launch|Mul"));
    EXPECT_THAT(query(source, "SELECT id FROM slice WHERE name = 'repeat'"), IsEmpty());
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("slice 0 of this trace is missing")));
}

TEST_F(Trace, TheLayoutOf2023CountsFromBoot)
{
    scratch.write("PROF_1/device_3/start_info.3",
                  jsonOf("{'collectionTimeBegin':'1692340024000000','clockMonotonicRaw':'5000000'}"));
    scratch.write("PROF_1/device_3/timeline/msprof_3_1_1.json",
                  jsonOf('[' + process(3, "Ascend Hardware", "NPU") +
                         ",{'ph':'X','name':'Mul','pid':3,'ts':5001.5,'dur':1,'args':{'Task Type':'AI_CORE'}}]"));

    EXPECT_THAT(query(scratch.open(scratch / "PROF_1"), "SELECT device, ts FROM kernel"),
                ElementsAre("3|1692340024000001500"));
}

} // namespace faultline

#include "app/demo/demo_server.h"

#include "app/demo/demo_bundle.h"
#include "core/base/sqlite/sqlite.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <deque>
#include <random>
#include <vector>

namespace faultline::app {

namespace {

constexpr Nanos demoMillisecond = 1'000'000;

class DemoScheduler {
public:
    DemoScheduler(const DemoServer& server, const Database& database)
        : m_server(server),
          m_insert(database.prepare("INSERT INTO slice(timestamp, duration, name, depth, track_id, cat, args, "
                                    "end_time, pid, tid) VALUES (?, ?, ?, 0, 1, ?, ?, ?, 4100, 4100)"))
    {}

    void run()
    {
        while (m_arrived < m_server.requests || !m_waiting.empty() || !m_running.empty()) {
            if (m_waiting.empty() && m_running.empty())
                m_now = std::max(m_now, m_nextArrival);
            takeArrivals();
            runBatch();
        }
    }

private:
    struct Request {
        std::string id;
        int promptTokens = 0;
        int outputTokens = 0;
        int generated = 0;
        bool isPrefilled = false;

        int cachedTokens() const { return promptTokens + generated; }
    };

    void record(Nanos begin, Nanos length, std::string_view domain, std::string_view name,
                const std::string& attributes)
    {
        m_insert.with(begin, length, name, domain, '{' + attributes + '}', begin + length).run();
    }

    void recordQueue(Nanos time, std::string_view name, const Request& request, bool isWaiting)
    {
        record(time, 0, "Schedule", name,
               fmt::format(R"("rid":"{}","QueueSize=":{},"scope#QueueName":"{}","type":0)", request.id,
                           isWaiting ? m_waiting.size() : m_running.size(), isWaiting ? "WAITING" : "RUNNING"));
    }

    void takeArrivals()
    {
        for (; m_arrived < m_server.requests && m_nextArrival <= m_now; ++m_arrived) {
            const bool isLong =
                m_server.longPromptEvery > 0 && m_arrived % m_server.longPromptEvery == m_server.longPromptEvery - 1;
            const int spread = 80 + m_arrived % 41 * 17 % 41;
            m_waiting.push_back({.id = fmt::format("cmpl-{:06}", m_arrived),
                                 .promptTokens = m_server.promptTokens * spread / (isLong ? 5 : 100),
                                 .outputTokens = std::max(1, m_server.outputTokens * (200 - spread) / 100)});
            record(m_nextArrival, 0, "Engine", "httpReq", fmt::format(R"("rid":"{}","type":0)", m_waiting.back().id));
            recordQueue(m_nextArrival, "Enqueue", m_waiting.back(), true);
            const bool isInBurst = m_arrived > m_server.requests * 2 / 5 && m_arrived < m_server.requests * 3 / 5;
            m_nextArrival += m_server.interval / (isInBurst ? m_server.burstFactor : 1);
        }
    }

    /// Returns how many tokens the cache holds.
    int schedule()
    {
        int cached = 0;
        for (const Request& request : m_running)
            cached += request.cachedTokens() + 1;
        while (cached > m_server.cacheTokens && m_running.size() > 1) {
            m_waiting.push_front(m_running.back());
            m_running.pop_back();
            m_waiting.front().isPrefilled = false;
            cached -= m_waiting.front().cachedTokens() + 1;
            recordQueue(m_now, "Dequeue", m_waiting.front(), false);
            recordQueue(m_now, "Enqueue", m_waiting.front(), true);
        }
        while (!m_waiting.empty() && std::ssize(m_running) < m_server.maxBatchSize &&
               (m_running.empty() || cached + m_waiting.front().cachedTokens() < m_server.cacheTokens)) {
            m_running.push_back(m_waiting.front());
            m_waiting.pop_front();
            cached += m_running.back().cachedTokens() + 1;
            recordQueue(m_now, "Dequeue", m_running.back(), true);
            recordQueue(m_now, "Enqueue", m_running.back(), false);
        }
        return cached;
    }

    void runBatch()
    {
        const double use = std::min(1.0, static_cast<double>(schedule()) / m_server.cacheTokens);
        record(m_now, 0, "Schedule.KVCache", "KVCacheStatus", fmt::format(R"("UsagePercent=":{:.4f},"type":1)", use));

        std::vector<std::string> members;
        std::vector<std::string> ids;
        Nanos length = 18 * demoMillisecond;
        for (Request& request : m_running) {
            const int tokens = request.isPrefilled ? 1 : request.cachedTokens();
            length += request.isPrefilled ? demoMillisecond / 10 : tokens * demoMillisecond / 25;
            members.push_back(fmt::format(R"({{"rid":"{}","iter":{},"type":{},"num_scheduled_tokens":{}}})", request.id,
                                          request.generated, request.isPrefilled ? 1 : 0, tokens));
            ids.push_back('"' + request.id + '"');
            request.isPrefilled = true;
            ++request.generated;
        }
        const std::string batch = fmt::format(R"("rid":[{}],"type":2)", fmt::join(members, ","));
        record(m_now, demoMillisecond / 2, "Schedule", "batchFrameworkProcessing", batch);
        record(m_now + demoMillisecond, length - demoMillisecond, "Execute", "modelExec", batch);
        m_now += length;
        record(m_now, 0, "Engine", "detokenize", fmt::format(R"("rid":[{}],"type":0)", fmt::join(ids, ",")));

        const auto isDone = [](const Request& request) { return request.generated == request.outputTokens; };
        for (const Request& request : m_running) {
            if (isDone(request))
                record(m_now, 0, "Engine", "httpRes",
                       fmt::format(R"("rid":"{}","recvTokenSize=":{},"replyTokenSize=":{},"type":0)", request.id,
                                   request.promptTokens, request.outputTokens));
        }
        std::erase_if(m_running, isDone);
        m_now += demoMillisecond / 10;
    }

    const DemoServer& m_server;
    Statement m_insert;
    Nanos m_now = 1'772'445'600 * oneSecond;
    Nanos m_nextArrival = m_now;
    int m_arrived = 0;
    std::deque<Request> m_waiting;
    std::vector<Request> m_running;
};

} // namespace

void writeDemoServer(const Path& folder, const DemoServer& server)
{
    std::filesystem::create_directories(folder);
    Database database(folder / "ms_service_demo-4100.db", Database::Access::Create);
    Transaction all(database, Transaction::Mode::Write);
    database.execute(
        "CREATE TABLE Meta(name TEXT, value TEXT, slice TEXT); INSERT INTO Meta VALUES ('hostname', 'demo', NULL);"
        "CREATE TABLE slice(id INTEGER PRIMARY KEY, timestamp INTEGER, duration INTEGER, name TEXT, depth INTEGER, "
        "track_id INTEGER, cat TEXT, args TEXT, cname TEXT, end_time INTEGER, flag_id TEXT, pid INTEGER, tid INTEGER)");
    DemoScheduler(server, database).run();
    all.commit();
}

void writeDemoServerWithExperts(const Path& folder)
{
    writeDemoServer(folder, {});
    std::minstd_rand random(1);
    for (int rank = 0; rank < 4; ++rank) {
        std::string table;
        for (int layer = 0; layer < 24; ++layer) {
            std::array<std::uint_fast32_t, 8> tokens{};
            for (std::uint_fast32_t& count : tokens)
                count = (900 + random() % 300) * (random() % 30 == 0 ? 3 : 1);
            table += fmt::format("{}\n", fmt::join(tokens, ","));
        }
        writeDemoFile(folder / fmt::format("decode_{}.csv", rank), table);
    }
}

} // namespace faultline::app

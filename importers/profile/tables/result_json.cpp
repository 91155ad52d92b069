#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/input/json_file.h"
#include "importers/profile/tables/result_files.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <set>

namespace faultline::importers {

namespace {

constexpr std::size_t largestResultJson = std::size_t{1} << 30;

/// The files nest the same things in different orders, so each key is known by its form.
struct ResultPlace {
    std::string step;
    std::string operation;
    std::string group;
    std::string rank;
    std::string transport;
    std::string source;
    std::string destination;

    ResultPlace inside(std::string_view key) const
    {
        static const RE2 link(R"((\d+)-(\d+))");
        static const RE2 stepName(R"(step\d*)");
        static const RE2 transportName("[A-Z_]+");

        ResultPlace place = *this;
        const std::size_t at = key.find('@');
        if (at != std::string_view::npos || key == "Total Op Info") {
            place.operation = key.substr(0, at);
            place.group = at == std::string_view::npos ? "" : key.substr(at + 1);
        } else if (parseInteger(key)) {
            place.rank = key;
        } else if (RE2::FullMatch(key, stepName)) {
            place.step = key;
        } else if (RE2::FullMatch(key, transportName)) {
            place.transport = key;
        } else if (!RE2::FullMatch(key, link, &place.source, &place.destination) && !step.empty() &&
                   operation.empty() && key != "p2p" && key != "collective") {
            place.operation = key;
        }
        return place;
    }
};

std::string textOfElement(simdjson::dom::element value)
{
    if (value.is_string())
        return std::string(value.get_string().value());
    if (value.is_double())
        return fmt::format("{}", value.get_double().value());
    return value.is_null() ? "" : simdjson::minify(value);
}

class ResultJsonReader {
public:
    ResultJsonReader(const std::string& name, MaybeId rank, ResultWriter& results, ImportReport& report)
        : m_name(name), m_rank(rank), m_results(results), m_report(report)
    {}

    void read(simdjson::dom::element root)
    {
        visit(root, {}, {});
        flush();
        if (m_hasLeaves && !m_hasFoundAny)
            throw Error(msg("it holds none of the communication results that are known"));
    }

private:
    void visit(simdjson::dom::element value, std::string_view key, const ResultPlace& place)
    {
        if (value.is_array() && (key == "collective" || key == "p2p")) {
            for (const simdjson::dom::element group : value.get_array())
                addRow({"type", "rank_set"}, {std::string(key), simdjson::minify(group)});
        } else if (!value.is_object()) {
            m_hasLeaves = true;
        } else if (value["Transit Time(ms)"].error() == simdjson::SUCCESS) {
            addRecord(value.get_object(), place);
        } else {
            for (const auto [innerKey, inner] : value.get_object())
                visit(inner, innerKey, place.inside(innerKey));
        }
    }

    void addRecord(simdjson::dom::object record, const ResultPlace& place)
    {
        std::vector<std::string> header;
        std::vector<std::string> cells;
        const auto add = [&](std::string_view name, std::string text) {
            header.emplace_back(name);
            cells.push_back(std::move(text));
        };

        for (const auto& [name, text] : {std::pair("step", place.step),
                                         {"hccl_op_name", place.operation},
                                         {"group_name", place.group},
                                         {"rank_id", place.rank},
                                         {"transport_type", place.transport},
                                         {"src_rank", place.source},
                                         {"dst_rank", place.destination}}) {
            if (!text.empty())
                add(name, text);
        }
        for (const auto [name, value] : record)
            add(name, value.is_object() ? "" : textOfElement(value));
        addRow(header, std::move(cells));
    }

    void addRow(const std::vector<std::string>& header, std::vector<std::string> cells)
    {
        constexpr std::size_t rowsPerBatch = 20'000;
        m_batches[header].push_back(std::move(cells));
        ++m_batched;
        if (m_batched % rowsPerBatch == 0)
            flush();
    }

    void flush()
    {
        for (auto& [header, batch] : std::exchange(m_batches, {})) {
            TextRows rows(header, [&all = batch, next = std::size_t{0}](std::vector<std::string>& cells) mutable {
                if (next == all.size())
                    return false;
                cells = std::move(all[next]);
                ++next;
                return true;
            });

            const std::optional<ResultKind> kind = resultKindOf(rows);
            m_hasFoundAny |= kind.has_value();
            if (kind && (m_own.contains(*kind) || !m_results.has(*kind))) {
                m_own.insert(*kind);
                readResultRows(rows, *kind, m_rank, m_results);
                rows.reportSkipped(m_name, m_report);
            }
        }
    }

    const std::string& m_name;
    MaybeId m_rank;
    ResultWriter& m_results;
    ImportReport& m_report;
    std::map<std::vector<std::string>, std::vector<std::vector<std::string>>> m_batches; ///< By header.
    std::size_t m_batched = 0;
    std::set<ResultKind> m_own;
    bool m_hasLeaves = false;
    bool m_hasFoundAny = false;
};

} // namespace

void readResultJson(const InputPath& file, MaybeId rank, ResultWriter& results, ImportReport& report)
{
    simdjson::dom::parser parser;
    ResultJsonReader(file.name, rank, results, report).read(loadJson(file.path, largestResultJson, parser));
}

} // namespace faultline::importers

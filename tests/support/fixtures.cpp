#include "tests/support/fixtures.h"

#include "app/demo/demo_bundle.h"
#include "core/base/path.h"
#include "core/case/file/case_writer.h"
#include "core/case/query/case_summary.h"
#include "core/case/query/sql/sql_session.h"

#include <fstream>
#include <sstream>

namespace faultline {

Path Scratch::write(const Path& name, std::string_view content) const
{
    writeDemoFile(*this / name, content);
    return *this / name;
}

Result<CasePointer> Scratch::tryOpen(const std::vector<Path>& paths) const
{
    Progress progress;
    return workspace().open({paths.begin(), paths.end()}, progress);
}

CasePointer Scratch::open(const Path& path) const
{
    Progress progress;
    return required(workspace().open({path}, progress, PlainText::Accept));
}

CasePointer Scratch::store(CaptureBuilder& builder, std::size_t cacheBytes) const
{
    const Path path = *this / "built.faultline";
    fs::remove(path);
    CaseWriter(path).put(
        {{sourceKind::profile, "built", "built", "1"}, builder.seal({.label = "built", .rank = 0}, {2, Progress()})});
    return required(Case::open(path, cacheBytes));
}

Path Scratch::writeSmallDemo() const
{
    Progress progress;
    required(writeDemo(*this / "demo", {.ranks = 2, .steps = 2}, progress));
    return *this / "demo";
}

Path Scratch::writePlantedDemo(const std::string& plant) const
{
    Progress progress;
    required(writeDemo(*this / plant, {.plant = plant}, progress));
    return *this / plant;
}

std::string readFile(const Path& path)
{
    return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

Lines linesOf(const Table& table)
{
    Lines lines;
    for (const TableRow& row : table.rows) {
        std::string& line = lines.emplace_back();
        for (const Cell& cell : row.cells)
            line.append(&cell == row.cells.data() ? "" : "|").append(cell == Cell() ? "null" : exactText(cell));
    }
    return lines;
}

Lines query(const CasePointer& source, std::string_view sql)
{
    return linesOf(required(SqlSession(source).run(sql)));
}

SliceId sliceWhere(const CasePointer& source, const std::string& condition)
{
    return SliceId::fromNumber(
        std::stoll(query(source, "SELECT id FROM slice WHERE " + condition + " ORDER BY ts, id LIMIT 1").at(0)));
}

Lines warningsOf(const CasePointer& source)
{
    Lines lines;
    std::ranges::transform(importWarnings(*source), std::back_inserter(lines), &Message::english);
    return lines;
}

Path samplePath(const Path& name)
{
    return SAMPLES_FOLDER / name;
}

} // namespace faultline

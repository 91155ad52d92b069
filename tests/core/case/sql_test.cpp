#include "core/case/query/sql/sql_session.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

#include <fmt/core.h>

namespace faultline {

TEST(Sql, PushedDownConstraintsChangeNoResult)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(scratch.writeSmallDemo());
    const std::string id = std::to_string(sliceWhere(source, "name = 'aclnnGelu'").number());
    const std::string kernel = std::to_string(sliceWhere(source, "kind = 'kernel'").number());
    const std::string time = query(source, "SELECT ts FROM slice WHERE id = " + id).at(0);

    // `~` marks the constrained column. A unary plus there hides it from the planner.
    for (const std::string& sql :
         {"slice WHERE ~id = " + id, "slice WHERE ~parent_id = " + id, "slice WHERE ~ts = " + time,
          fmt::format("slice WHERE ~ts > {0} AND ~ts <= {0} + 5000000", time),
          fmt::format("slice WHERE ~id = {} OR ~ts < {}", id, time),
          "slice WHERE ~track_id = (SELECT track_id FROM slice WHERE id = " + id + ")", "flow WHERE ~slice_out = " + id,
          "flow WHERE ~slice_in = " + kernel, fmt::format("flow WHERE ~slice_out = {} OR ~slice_in = {}", id, kernel),
          "arg WHERE ~slice_id = " + kernel, "kernel WHERE ~slice_id = " + kernel, "mstx WHERE ~ts >= " + time,
          fmt::format("counter WHERE ~ts BETWEEN {0} AND {0} + 9000000", time)}) {
        const auto run = [&](const char* mark) {
            Lines rows = query(source, "SELECT * FROM " + QString::fromStdString(sql).replace('~', mark).toStdString());
            std::ranges::sort(rows);
            return rows;
        };
        EXPECT_THAT(run(""), AllOf(Not(IsEmpty()), run("+"))) << sql;
    }
}

TEST(Sql, JoinsOfFlowKernelAndSliceScanOneTable)
{
    const Scratch scratch;
    const Lines plan = query(scratch.open(writeProfile(scratch / "p.db")),
                             "EXPLAIN QUERY PLAN SELECT * FROM flow f JOIN kernel k ON k.slice_id = f.slice_in JOIN "
                             "slice op ON op.id = f.slice_out");
    EXPECT_THAT(plan, Contains(testing::EndsWith("INDEX 0:")).Times(1));
}

TEST(Sql, IdsThatNameNothingFindNothing)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(scratch / "p.db"));
    EXPECT_THAT(query(source, "SELECT * FROM slice WHERE id IN (-1, 0, 4294971391, 1e300, NULL, 'x')"), IsEmpty());
    EXPECT_THAT(query(source, "SELECT * FROM kernel WHERE slice_id = (SELECT id FROM slice WHERE name = 'aten::mul')"),
                IsEmpty());
}

TEST(Sql, CanNeitherWriteNorAttach)
{
    const Scratch scratch;
    SqlSession session(scratch.open(writeProfile(scratch / "p.db")));
    const std::string file = (scratch / "new.db").string();
    for (const std::string& sql :
         Lines{"DELETE FROM track", "DELETE FROM slice", "CREATE TABLE t (x)", "ATTACH '" + file + "' AS other",
               "VACUUM INTO '" + file + "'", "PRAGMA writable_schema = ON"})
        EXPECT_THAT(errorOf(session.run(sql)), HasSubstr("read-only")) << sql;

    EXPECT_THAT(errorOf(session.run("SELECT 1; SELECT 2")), HasSubstr("one SQL statement"));
    EXPECT_THAT(errorOf(session.run("SELECT nothing_such FROM slice")), HasSubstr("no such column: nothing_such"));
    EXPECT_FALSE(fs::exists(file));
}

} // namespace faultline

#include "core/workspace/case_sql.h"

#include "core/case/file/case_schema.h"
#include "core/case/file/note_store.h"
#include "core/failures/fault_tables.h"
#include "core/performance/steps/step_sql.h"
#include "core/workspace/analysis_list.h"
#include "core/workspace/notes/note_table.h"

namespace faultline::workspace {

namespace {

/// A view tells its columns by answering for a case that holds nothing, which takes no time.
void addAnalysisTables(SqlSession& session, const OpenCasePointer& openCase)
{
    const OpenCase emptyCase(Case::inMemory(createCaseInMemory()));
    Progress unwatched;
    for (const document::Analysis& analysis : analyses()) {
        for (const document::View& view : analysis.views) {
            const auto rows = [openCase, &view](Progress& progress) { return view.table(*openCase, {}, progress); };
            session.addLazyTable(analysis.sqlName(view), view.table(emptyCase, {}, unwatched).columns, rows);
        }
    }
}

} // namespace

std::unique_ptr<SqlSession> openSql(const OpenCasePointer& openCase, const failures::Diagnosis& diagnosis)
{
    const CasePointer& source = openCase->sourcePointer();
    auto session = std::make_unique<SqlSession>(source);
    performance::addStepFigures(*session, openCase);
    addAnalysisTables(*session, openCase);
    session->addTable("fault", failures::faultTable(diagnosis));
    session->addLazyTable("note", noteTable(*source, {}).columns,
                          [source](Progress&) { return noteTable(*source, NoteStore(source->path()).notes()); });
    return session;
}

} // namespace faultline::workspace

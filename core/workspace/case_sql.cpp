#include "core/workspace/case_sql.h"

#include "core/case/file/note_store.h"
#include "core/failures/fault_tables.h"
#include "core/performance/steps/step_sql.h"
#include "core/workspace/notes/note_table.h"

namespace faultline {

std::unique_ptr<SqlSession> openSql(const CasePointer& source, const Diagnosis& diagnosis)
{
    auto session = std::make_unique<SqlSession>(source);
    addStepFigures(*session, std::make_shared<const OpenCase>(source));
    session->addTable("fault", faultTable(diagnosis));
    session->addLazyTable("note", noteTable(*source, {}).columns,
                          [source](Progress&) { return noteTable(*source, NoteStore(source->path()).notes()); });
    return session;
}

} // namespace faultline

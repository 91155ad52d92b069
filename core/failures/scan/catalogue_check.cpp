#include "core/failures/scan/catalogue_check.h"

#include "core/failures/scan/log_scanner.h"

#include <algorithm>

namespace faultline::failures {

namespace {

bool isFoundIn(const std::string& text, const Signature& signature, const LineSieve& sieve)
{
    RecordBudget budget;
    LogScanner scanner("example.log", text, sieve.catalogue(), budget);
    scanner.addLines(sieve.sift(text));
    const LogContent content = scanner.finish();
    return std::ranges::any_of(content.records,
                               [&](const LogRecord& record) { return record.clue.field("signature") == signature.id; });
}

} // namespace

ImportReport checkExamples(const CataloguePointer& catalogue, ExamplesOf owner)
{
    ImportReport mistakes;
    for (const Signature& signature : catalogue->signatures()) {
        if (owner == ExamplesOf::User && !signature.isUsers)
            continue;

        for (const std::string& kind : signature.echoOf) {
            if (kind != "ai_core" && std::ranges::count(catalogue->signatures(), kind, &Signature::kind) == 0)
                mistakes.push_back({Severity::Error, signature.place,
                                    msg("%1 is an echo of %2, but no entry has that kind.").with(signature.id, kind)});
        }

        const std::shared_ptr<const LineSieve> sieve = LineSieve::of(catalogue);
        for (const std::string& line : signature.examples.matching) {
            if (!isFoundIn(line, signature, *sieve))
                mistakes.push_back({Severity::Error, signature.place,
                                    msg("%1 does not match its example: %2").with(signature.id, line)});
        }
        for (const std::string& line : signature.examples.others) {
            if (isFoundIn(line, signature, *sieve))
                mistakes.push_back({Severity::Error, signature.place,
                                    msg("%1 matches a line that it must not: %2").with(signature.id, line)});
        }
    }
    return mistakes;
}

Table signatureTable(const Catalogue& catalogue)
{
    Table table{{{"id", msg("Id")},
                 {"kind", msg("Kind")},
                 {"role", msg("Role")},
                 {"layer", msg("Layer")},
                 {"blame", msg("Blame")},
                 {"title", msg("Title")},
                 {"file", msg("File")}}};
    for (const Signature& signature : catalogue.signatures()) {
        const Message role = translatable(signature.isEcho ? msgid("echo") : msgid("cause"));
        table.rows.push_back(
            {{signature.id, signature.kind, role, translatable(signature.layer),
              translatable(blameName(signature.blame)), translatable(signature.title.pattern), signature.place}});
    }
    return table;
}

} // namespace faultline::failures

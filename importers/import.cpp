#include "importers/import.h"

#include "core/base/platform/scratch_folder.h"
#include "importers/formats.h"
#include "importers/pipeline/importer.h"

namespace faultline::importers {

Result<ImportOutcome> importInto(const Path& casePath, const std::vector<GivenInput>& inputs, OtherSources others,
                                 PlainText plainText, Progress& progress, ImportWatch* watch)
{
    return attempt([&] {
        ScratchFolder::removeAbandoned();
        std::vector<Discovery> discoveries;
        for (const auto& [input, omissions, isOutOfReach] : inputs) {
            progress.setActivity(msg("Looking through %1").with(input.name));
            discoveries.push_back(isOutOfReach ? Discovery{.root = input, .isMissing = true}
                                               : discover(input, allFormats(), progress));
            std::ranges::copy(omissions, std::back_inserter(discoveries.back().report));
        }
        return importDiscoveries(casePath, std::move(discoveries), allFormats(),
                                 {.others = others, .plainText = plainText, .watch = watch}, progress);
    });
}

} // namespace faultline::importers

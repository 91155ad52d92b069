#include "widgets/compare/kernels_pane.h"

#include "core/performance/kernel_profile/compare_kernels.h"
#include "widgets/compare/path_fields.h"
#include "widgets/parts/background_job.h"

namespace faultline::widgets {

KernelsPane::KernelsPane(CompareServices services)
    : m_services(std::move(services)),
      m_fields(new PathFields(
          {{{msg("Base"), tr("An OPPROF_* folder of msprof op")}, {msg("New"), tr("That of the new build")}}}, true))
{
    layOut({}, nullptr);
    addTopRow(m_fields);
    connect(m_fields, &PathFields::changed, this, &KernelsPane::refreshWhenShown);
}

void KernelsPane::refresh()
{
    if (!m_fields->areBothGiven()) {
        job().cancel();
        showEmpty(tr("Compare kernels"), tr("Name what msprof op has written for two builds. Faultline shows which "
                                            "pipes have gained or lost time."));
        return;
    }

    const auto compare = [paths = m_fields->paths(), open = m_services.openRun](Progress& progress) {
        const OpenCase base(open(paths[0], progress));
        const OpenCase changed(open(paths[1], progress));
        return performance::compareKernelProfiles(performance::kernelProfilesOf(base, progress),
                                                  performance::kernelProfilesOf(changed, progress),
                                                  performance::usualKernelTolerance);
    };
    job().start(compare, [this](FileComparison result) {
        setHeadline(result.headline);
        showTable(std::move(result.table), 0, {"base", "new"});
    });
}

} // namespace faultline::widgets

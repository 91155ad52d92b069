#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/path.h"
#include "core/case/model/element_types.h"
#include "core/failures/fault_sections.h"
#include "core/precision/tensors/tensor_file.h"

#include <iostream>

namespace faultline::app {
namespace {

namespace fs = std::filesystem;

struct TensorsOptions : FormatOptions {
    std::string dump;
    std::string exportFolder;
    std::vector<std::string> dtypes;
};

/// One type serves all untyped tensors; several serve them in turn.
void applyDtypes(const std::vector<std::string>& dtypes, std::vector<Tensor>& tensors)
{
    std::size_t next = 0;
    std::size_t untyped = 0;
    for (Tensor& tensor : tensors) {
        if (!tensor.dtype.empty() || tensor.role == "workspace" || tensor.role == "tiling" || tensor.role == "buffer")
            continue;
        if (dtypes.size() == 1)
            tensor.dtype = dtypeOfVendorName(dtypes.front());
        else if (next < dtypes.size())
            tensor.dtype = dtypeOfVendorName(dtypes[next++]);
        else
            ++untyped;
    }
    if (untyped > 0)
        printDiagnostic("warning", msg("The dump does not give the type of %1 of its tensors. Give --dtype, or run "
                                       "diagnose on the whole bundle, whose logs may.")
                                       .with(untyped));
}

Table readTensors(const TensorsOptions& options, Progress& progress)
{
    const bool isPiped = options.dump == "-";
    InputFile disk = isPiped ? InputFile::standardInput(options.dump) : InputFile::open(options.dump, options.dump);
    std::error_code error;
    progress.expect(isPiped ? 0 : fs::file_size(Path(options.dump), error));
    progress.setActivity(msg("Reading %1").with(options.dump));
    InputFile file = disk.counted(progress);

    precision::TensorHeader header = precision::readTensorHeader(file);
    applyDtypes(options.dtypes, header.tensors);
    const Path exportFolder = options.exportFolder;
    if (!exportFolder.empty())
        fs::create_directories(exportFolder);

    const Path stem = exportFolder.empty() ? Path() : exportFolder / Path(isPiped ? "stdin" : options.dump).filename();
    if (const std::optional<Message> cut = precision::readTensorData(file, header, stem))
        printDiagnostic("warning", msg("%1: %2").with(options.dump, *cut));
    return failures::tensorTable(header.tensors);
}

ExitStatus runTensors(const TensorsOptions& options)
{
    const Result<Table> table = attempt([&] { return readTensors(options, TerminalProgress().progress()); });
    if (!table)
        throw Error(msg("%1: %2").with(options.dump, table.error().message()));

    printTable(options.format == OutputFormat::Text ? table->withColumns([](const Column&) { return true; }) : *table,
               options.format, std::cout);
    return ExitStatus::Done;
}

} // namespace

Command tensorsCommand(CLI::App& app)
{
    const auto options = std::make_shared<TensorsOptions>();
    const auto checkDtype = [](const std::string& name) {
        return elementTypeNamed(dtypeOfVendorName(name)) ? "" : "unknown type " + name;
    };
    app.add_option("DUMP", options->dump,
                   "An exception dump, from data-dump/<device>/, or a .npy, .pt or safetensors file")
        ->required();
    app.add_option("--export", options->exportFolder, "Write each tensor there as .npy; bfloat16 becomes float32")
        ->type_name("DIR");
    app.add_option("--dtype", options->dtypes,
                   "For tensors without a type, such as float16; one for all, or a list with commas")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(checkDtype);
    options->declareFormat(app);
    return [options] { return runTensors(*options); };
}

} // namespace faultline::app

#include "importers/logs/kernel_object.h"

#include "core/base/result.h"
#include "core/failures/aicore/needed_files.h"
#include "importers/logs/kernel_metadata.h"

#include <elfutils/libdwfl.h>
#include <fmt/core.h>
#include <gelf.h>

#include <algorithm>
#include <memory>

namespace faultline::importers {
namespace {

constexpr std::string_view localSuffix = "$local";

struct FunctionSymbol {
    std::string name; ///< Without `$local`.
    int number = 0;
    GElf_Sym entry{};
};

std::vector<FunctionSymbol> functionsOf(Elf* elf)
{
    std::vector<FunctionSymbol> functions;
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        GElf_Shdr header{};
        Elf_Data* data =
            gelf_getshdr(section, &header) && header.sh_type == SHT_SYMTAB ? elf_getdata(section, nullptr) : nullptr;

        GElf_Sym entry{};
        for (int number = 0; data && gelf_getsym(data, number, &entry); ++number) {
            const char* text = elf_strptr(elf, header.sh_link, entry.st_name);
            std::string_view name = text && GELF_ST_TYPE(entry.st_info) == STT_FUNC ? text : "";
            name.remove_suffix(name.ends_with(localSuffix) ? localSuffix.size() : 0);
            if (!name.empty())
                functions.push_back({std::string(name), number, entry});
        }
    }
    return functions;
}

bool findLine(Dwarf* dwarf, Dwarf_Addr address, SourceLocation& location)
{
    Dwarf_Die unit;
    for (Dwarf_CU* next = nullptr;
         dwarf && dwarf_get_units(dwarf, next, &next, nullptr, nullptr, &unit, nullptr) == 0;) {
        Dwarf_Line* line = dwarf_getsrc_die(&unit, address);
        const char* file = line ? dwarf_linesrc(line, nullptr, nullptr) : nullptr;
        if (int number = 0; file && dwarf_lineno(line, &number) == 0 && number > 0) {
            location.file = file;
            location.line = number;
            return true;
        }
    }
    return false;
}

/// The debug data of an object that was never linked needs relocating. No other file is searched for it.
bool findRelocatedLine(std::string object, const FunctionSymbol& function, std::uint64_t offset,
                       SourceLocation& location)
{
    static constexpr Dwfl_Callbacks callbacks = {.find_debuginfo = [](Dwfl_Module*, void**, const char*, Dwarf_Addr,
                                                                      const char*, const char*, GElf_Word,
                                                                      char**) { return -1; },
                                                 .section_address = dwfl_offline_section_address};
    const std::unique_ptr<Dwfl, decltype(&dwfl_end)> session(dwfl_begin(&callbacks), dwfl_end);
    Dwfl_Module* module = dwfl_report_offline_memory(session.get(), "kernel", "kernel", object.data(), object.size());
    dwfl_report_end(session.get(), nullptr, nullptr);

    GElf_Sym entry{};
    GElf_Addr address = 0;
    Dwarf_Addr bias = 0;
    if (!module || !dwfl_module_getsym_info(module, function.number, &entry, &address, nullptr, nullptr, nullptr))
        return false;
    Dwarf* dwarf = dwfl_module_getdwarf(module, &bias);
    return findLine(dwarf, address + offset - bias, location);
}

} // namespace

std::optional<SourceLocation> locateInObject(std::string object, const std::string& kernel, std::uint64_t offset)
{
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(elf_memory(object.data(), object.size()), elf_end);
    GElf_Ehdr header{};
    const std::vector<FunctionSymbol> functions =
        elf && gelf_getehdr(elf.get(), &header) ? functionsOf(elf.get()) : std::vector<FunctionSymbol>();
    if (functions.empty())
        throw Error(msg("not a valid kernel object: it is no ELF file with function symbols."));

    auto entry = std::ranges::find(functions, kernel, &FunctionSymbol::name);
    if (entry == functions.end())
        entry = std::ranges::find(functions, failures::bareKernelName(kernel), &FunctionSymbol::name);
    if (entry == functions.end())
        return std::nullopt;

    // The kernel may have stopped in a function that it calls.
    const std::uint64_t address = entry->entry.st_value + offset;
    const auto holds = [&](const FunctionSymbol& one) {
        return one.entry.st_shndx == entry->entry.st_shndx && address - one.entry.st_value < one.entry.st_size;
    };
    const auto callee = std::ranges::find_if(functions, holds);
    const FunctionSymbol& holder = holds(*entry) || callee == functions.end() ? *entry : *callee;

    SourceLocation location{.symbol = fmt::format("{}+{:#x}", holder.name, address - holder.entry.st_value)};
    if (header.e_type != ET_REL || !findRelocatedLine(object, *entry, offset, location)) {
        const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr),
                                                                 dwarf_end);
        findLine(dwarf.get(), address, location);
    }
    return location;
}

} // namespace faultline::importers

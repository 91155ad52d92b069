#include "importers/logs/kernel_object.h"

#include "core/base/result.h"
#include "core/failures/aicore/needed_files.h"
#include "importers/logs/kernel_metadata.h"

#include <elfutils/libdw.h>
#include <fmt/core.h>
#include <gelf.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace faultline::importers {
namespace {

constexpr std::string_view localSuffix = "$local";

struct FunctionSymbol {
    std::string name; ///< Without `$local`.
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
                functions.push_back({std::string(name), entry});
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

/// In an object that was never linked, every section starts at 0. The kernel's stays there, and the others go here.
constexpr std::uint32_t placeOfOtherCode = 0x4000'0000;

/// Fills in the addresses and offsets that the linker would have. A relocation's type, which differs from machine to
/// machine, is not needed: in debug data each stands for a symbol plus a number, and that fits into 32 bits.
void relocate(Elf* elf, Elf_Scn* relocations, const GElf_Shdr& header, std::size_t sectionOfKernel)
{
    Elf_Scn* target = elf_getscn(elf, header.sh_info);
    GElf_Shdr section{};
    if (!gelf_getshdr(target, &section) || (section.sh_flags & SHF_ALLOC) != 0)
        return;
    if ((section.sh_flags & SHF_COMPRESSED) != 0)
        elf_compress(target, 0, 0);

    const Elf_Data* bytes = elf_getdata(target, nullptr);
    Elf_Data* entries = elf_getdata(relocations, nullptr);
    Elf_Data* symbols = elf_getdata(elf_getscn(elf, header.sh_link), nullptr);
    if (!bytes || !bytes->d_buf || bytes->d_size < sizeof(std::uint32_t))
        return;

    GElf_Rela entry{};
    for (int number = 0; gelf_getrela(entries, number, &entry); ++number) {
        GElf_Sym symbol{};
        if (entry.r_offset > bytes->d_size - sizeof(std::uint32_t) ||
            !gelf_getsym(symbols, static_cast<int>(GELF_R_SYM(entry.r_info)), &symbol))
            continue;
        const bool isOtherCode = symbol.st_shndx != sectionOfKernel &&
                                 gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &section) &&
                                 (section.sh_flags & SHF_ALLOC) != 0;
        const auto value = static_cast<std::uint32_t>(symbol.st_value + static_cast<std::uint64_t>(entry.r_addend) +
                                                      (isOtherCode ? placeOfOtherCode : 0));
        std::memcpy(static_cast<char*>(bytes->d_buf) + entry.r_offset, &value, sizeof value);
    }
}

void relocateDebugData(Elf* elf, std::size_t sectionOfKernel)
{
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        if (GElf_Shdr header{}; gelf_getshdr(section, &header) && header.sh_type == SHT_RELA)
            relocate(elf, section, header, sectionOfKernel);
    }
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
    if (header.e_type == ET_REL)
        relocateDebugData(elf.get(), entry->entry.st_shndx);
    const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr),
                                                             dwarf_end);
    findLine(dwarf.get(), address, location);
    return location;
}

} // namespace faultline::importers

// The collector's baseline: a client of MSPTI whose callback only copies each record and its strings, into memory that
// it uses again.
#include "core/hosts/recording/collector/mspti.h"

#include <cstdlib>
#include <vector>

namespace {

using faultline::collector::Mspti;
using faultline::collector::PackedRecord;

void lend(std::uint8_t** buffer, std::size_t* size, std::size_t* maxRecords)
{
    *size = 2 << 20;
    *buffer = static_cast<std::uint8_t*>(std::malloc(*size));
    *maxRecords = 0;
}

void copyAll(std::uint8_t* buffer, std::size_t /*size*/, std::size_t valid)
{
    // By kind, for those that the job makes.
    static const std::vector<std::vector<std::size_t>> stringOffsets = {{}, {36, 44}, {36, 44}, {36}, {},
                                                                        {}, {},       {},       {},   {40, 48, 56}};
    thread_local std::string copies;
    copies.clear();
    for (std::uint8_t* record = buffer; record < buffer + valid; record += PackedRecord(record).size()) {
        copies.append(reinterpret_cast<const char*>(record), PackedRecord(record).size());
        for (const std::size_t offset : stringOffsets[*record]) {
            const char* text = nullptr;
            std::memcpy(static_cast<void*>(&text), record + offset, sizeof(const char*));
            copies.append(text ? text : "");
        }
    }
    std::free(buffer);
}

[[gnu::constructor]] void subscribe()
{
    Mspti mspti;
    void* handle = nullptr;
    if (!mspti.load(DOUBLES_BUILT "/libmspti.so") || mspti.subscribe(&handle, nullptr, nullptr) != 0)
        std::abort();
    mspti.registerCallbacks(lend, copyAll);
    for (const int kind : {1, 2, 3, 9})
        mspti.enable(kind);
}

} // namespace

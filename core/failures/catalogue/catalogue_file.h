#pragma once

#include "core/case/model/source.h"
#include "core/failures/catalogue/signature.h"

#include <map>
#include <string>
#include <vector>

namespace faultline::failures {

/// A file of the catalogue, as it is written.
struct CatalogueFile {
    std::string name;
    std::string text;
    bool isUsers = false;

    bool operator==(const CatalogueFile&) const = default;
};

/// All that the files say.
struct CatalogueEntries {
    std::vector<Signature> signatures;
    std::vector<Pattern> ignored;
    std::map<std::string, std::string> chinese; ///< By the English pattern.
    ImportReport mistakes;                      ///< The file of each is `file:line`.
};

/// Adds the entries of one file. A mistake costs its entry, or the whole file if that is no valid TOML.
void readCatalogueFile(const CatalogueFile& file, CatalogueEntries& entries);

} // namespace faultline::failures

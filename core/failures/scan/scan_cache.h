#pragma once

#include "core/case/model/bundle.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// Changes with the catalogue, and with the code that searches logs.
std::string scanKeyOf(const Catalogue& catalogue);

CachedScan encodeScan(const LogContent& content, const Catalogue& catalogue);
/// Throws if the bytes are damaged.
LogContent decodeScan(std::string_view bytes, const BundleFile& file);

} // namespace faultline::failures

faultline_sources(sources .)
faultline_library(faultline_importers ${sources})
target_link_libraries(faultline_importers
    PUBLIC faultline_chips faultline_performance faultline_precision
    PRIVATE PkgConfig::dw PkgConfig::re2 PkgConfig::xxhash simdjson::simdjson "${CSV_LIBRARY}"
)
faultline_keep_records_in_registers(faultline_importers)

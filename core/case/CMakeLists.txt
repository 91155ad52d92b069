faultline_sources(sources .)
faultline_library(faultline_case ${sources})
target_link_libraries(faultline_case
    PUBLIC faultline_base tsl::robin_map
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2
)
faultline_keep_records_in_registers(faultline_case)

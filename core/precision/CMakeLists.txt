faultline_sources(sources .)
faultline_library(faultline_precision ${sources})
target_link_libraries(faultline_precision
    PUBLIC faultline_failures
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2 simdjson::simdjson
)

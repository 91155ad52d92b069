faultline_sources(sources .)
faultline_library(faultline_chips ${sources})
target_link_libraries(faultline_chips
    PUBLIC faultline_failures faultline_hosts
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2
)

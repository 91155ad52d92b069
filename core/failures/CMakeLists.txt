faultline_sources(sources .)
faultline_library(faultline_failures ${sources})
target_link_libraries(faultline_failures
    PUBLIC faultline_document
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2 PkgConfig::tomlplusplus
)

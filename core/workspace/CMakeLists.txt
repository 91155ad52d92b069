faultline_sources(sources .)
faultline_library(faultline_workspace ${sources})
target_compile_definitions(faultline_workspace PRIVATE FAULTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(faultline_workspace
    PUBLIC faultline_chips faultline_performance faultline_precision
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2
)

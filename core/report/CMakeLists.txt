faultline_sources(sources .)
faultline_library(faultline_report ${sources})
target_compile_definitions(faultline_report PRIVATE FAULTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(faultline_report
    PUBLIC faultline_history faultline_notes
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2
)

faultline_sources(sources .)
faultline_library(faultline_performance ${sources})
target_link_libraries(faultline_performance
    PUBLIC faultline_document
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2
)

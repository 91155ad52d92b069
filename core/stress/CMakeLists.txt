faultline_sources(sources .)
faultline_library(faultline_stress ${sources})
target_link_libraries(faultline_stress
    PUBLIC faultline_analysis
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2
)

faultline_sources(sources .)
faultline_library(faultline_analysis ${sources})
target_link_libraries(faultline_analysis PUBLIC faultline_store PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2 "${CSV_LIBRARY}")

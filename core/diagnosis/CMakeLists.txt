faultline_sources(sources .)
faultline_library(faultline_diagnosis ${sources})
target_link_libraries(faultline_diagnosis PUBLIC faultline_analysis PRIVATE faultline_resources PkgConfig::re2)

faultline_sources(sources .)
faultline_library(faultline_notes ${sources})
target_link_libraries(faultline_notes PUBLIC faultline_diagnosis faultline_performance PRIVATE PkgConfig::re2)

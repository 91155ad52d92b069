faultline_sources(sources .)
faultline_library(faultline_history ${sources})
target_link_libraries(faultline_history PUBLIC faultline_diagnosis faultline_stress PRIVATE faultline_notes PkgConfig::re2)

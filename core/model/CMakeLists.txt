faultline_sources(sources .)
faultline_library(faultline_model ${sources})
target_link_libraries(faultline_model PUBLIC fmt::fmt tl::expected Threads::Threads PRIVATE PkgConfig::re2)

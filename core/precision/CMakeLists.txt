faultline_sources(sources .)
faultline_library(faultline_precision ${sources})
target_link_libraries(faultline_precision
    PUBLIC faultline_document
    PRIVATE PkgConfig::re2
)

faultline_sources(sources .)
faultline_library(faultline_document ${sources})
target_link_libraries(faultline_document
    PUBLIC faultline_case
    PRIVATE faultline_resources PkgConfig::re2
)

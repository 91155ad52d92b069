faultline_sources(sources .)
faultline_library(faultline_importers ${sources})
target_link_libraries(faultline_importers
    PUBLIC faultline_history faultline_store faultline_wire
    PRIVATE faultline_diagnosis PkgConfig::archive PkgConfig::dw PkgConfig::re2 Qt6::Core simdjson::simdjson
            "${CSV_LIBRARY}"
)

faultline_sources(sources . EXCEPT "collector/")
faultline_library(faultline_capture ${sources})
target_link_libraries(faultline_capture
    PUBLIC faultline_diagnosis faultline_files faultline_history faultline_wire Qt6::Core
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::archive PkgConfig::re2 ${CMAKE_DL_LIBS}
)

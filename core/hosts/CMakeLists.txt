if(NOT WIN32)
    add_subdirectory(recording/collector)
endif()

faultline_sources(sources . EXCEPT "collector/")
faultline_library(faultline_hosts ${sources})
target_link_libraries(faultline_hosts
    PUBLIC faultline_case Qt6::Core
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2
)

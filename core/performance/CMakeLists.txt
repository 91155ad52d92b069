faultline_sources(sources .)

set(rules_version "${CMAKE_CURRENT_BINARY_DIR}/rules_version.cpp")
file(GLOB_RECURSE rules CONFIGURE_DEPENDS ../*.cpp ../*.h)
add_custom_command(
    OUTPUT "${rules_version}"
    COMMAND "${CMAKE_COMMAND}" "-DCORE=${PROJECT_SOURCE_DIR}/core" "-DOUTPUT=${rules_version}" -P "${CMAKE_CURRENT_SOURCE_DIR}/overview/rules_version.cmake"
    DEPENDS overview/rules_version.cmake ${rules}
    VERBATIM
)
set_source_files_properties("${rules_version}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

faultline_library(faultline_performance ${sources} "${rules_version}")
target_link_libraries(faultline_performance
    PUBLIC faultline_document
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2
)

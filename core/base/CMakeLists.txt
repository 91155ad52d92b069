if(WIN32)
    faultline_sources(sources . EXCEPT "platform/linux/")
else()
    faultline_sources(sources . EXCEPT "platform/windows/")
endif()
faultline_library(faultline_base ${sources})
target_include_directories(faultline_base SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(faultline_base
    PUBLIC fmt::fmt PkgConfig::archive SQLite::SQLite3 Threads::Threads tl::expected
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2 PkgConfig::utf8proc PkgConfig::xxhash PkgConfig::zstd Qt6::Core "${CSV_LIBRARY}" ${CMAKE_DL_LIBS}
)

if(WIN32)
    file(GLOB of_windows platform/windows/*.cpp platform/ip_address.cpp)
    set_source_files_properties(${of_windows} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON # The macros of windows.h would reach other files.
        COMPILE_DEFINITIONS "WIN32_LEAN_AND_MEAN"
    )
    target_link_libraries(faultline_base PRIVATE ws2_32)
    # See folder_listing.cpp. Threads get as much stack as on Linux.
    target_link_options(faultline_base INTERFACE LINKER:--undefined=_wopendir LINKER:--stack=8388608)
endif()

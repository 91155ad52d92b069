faultline_sources(sources .)
faultline_library(faultline_base ${sources})
target_include_directories(faultline_base SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(faultline_base
    PUBLIC fmt::fmt PkgConfig::archive SQLite::SQLite3 Threads::Threads tl::expected
    PRIVATE faultline_resources nlohmann_json::nlohmann_json PkgConfig::re2 PkgConfig::utf8proc PkgConfig::xxhash PkgConfig::zstd Qt6::Core "${CSV_LIBRARY}" ${CMAKE_DL_LIBS}
)

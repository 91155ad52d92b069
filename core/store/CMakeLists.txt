faultline_sources(sources .)
faultline_library(faultline_store ${sources})
target_include_directories(faultline_store SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(faultline_store
    PUBLIC faultline_files faultline_model SQLite::SQLite3
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash PkgConfig::zstd
)

faultline_library(faultline_store
    arg_list.cpp
    block_cache.cpp
    block_shelf.cpp
    blocks.cpp
    bytes.cpp
    capture_builder.cpp
    capture_index.cpp
    capture_sealer.cpp
    case.cpp
    case_copy.cpp
    case_schema.cpp
    case_writer.cpp
    json_records.cpp
    lane_layout.cpp
    note_store.cpp
    slice_reader.cpp
    sqlite.cpp
    string_pool.cpp
    summary.cpp
    vendor_results.cpp
    sql/sample_tables.cpp
    sql/slice_tables.cpp
    sql/sql_session.cpp
    sql/virtual_table.cpp
)
target_include_directories(faultline_store SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(faultline_store
    PUBLIC faultline_files faultline_model SQLite::SQLite3
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash PkgConfig::zstd
)

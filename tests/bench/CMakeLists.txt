add_library(copying_client MODULE copying_client.cpp)
target_include_directories(copying_client PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(copying_client PRIVATE faultline_doubles ${CMAKE_DL_LIBS})

add_executable(faultline_bench fleet_rows.cpp import_rows.cpp link_rows.cpp live_rows.cpp log_rows.cpp main.cpp measure.cpp precision_rows.cpp profile_rows.cpp
    scaling_rows.cpp trace_rows.cpp tuning_rows.cpp view_probe.cpp ../support/dump_fixture.cpp ../support/msprobe_fixture.cpp)
target_include_directories(faultline_bench PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(faultline_bench PRIVATE
    COPYING_CLIENT="$<TARGET_FILE:copying_client>"
    FAULTLINE_PROGRAM="$<TARGET_FILE:faultline>"
    SHARED_FOLDER="${PROJECT_SOURCE_DIR}/../shared"
)
target_link_libraries(faultline_bench PRIVATE faultline_app faultline_doubles simdjson::simdjson)
add_dependencies(faultline_bench copying_client)

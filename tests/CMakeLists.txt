find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

faultline_library(faultline_test_support
    support/archives.cpp
    support/dump_fixture.cpp
    support/fixtures.cpp
    support/job_builder.cpp
    support/log_lines.cpp
    support/login_server.cpp
    support/npu_host.cpp
    support/profile_fixture.cpp
)
target_compile_definitions(faultline_test_support PRIVATE SAMPLES_FOLDER="${PROJECT_SOURCE_DIR}/../shared/samples")
target_link_libraries(faultline_test_support PUBLIC faultline_app faultline_doubles GTest::gmock rapidcheck PRIVATE PkgConfig::archive)

add_library(faultline_fuzz_targets STATIC fuzz/readers.cpp fuzz/seeds.cpp fuzz/targets.cpp)
target_link_libraries(faultline_fuzz_targets PUBLIC faultline_test_support)
if(FAULTLINE_FUZZER)
    add_executable(faultline_fuzz fuzz/main.cpp)
    target_link_libraries(faultline_fuzz PRIVATE faultline_fuzz_targets -fsanitize=fuzzer)
endif()

function(faultline_tests name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE faultline_test_support)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=40")
endfunction()

add_library(kernel_object_double OBJECT doubles/kernel_object.cpp)
target_compile_options(kernel_object_double PRIVATE -g -fno-sanitize=all)
set_target_properties(kernel_object_double PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)

faultline_tests(core_tests
    core/analysis_test.cpp
    core/cause_families_test.cpp
    core/clock_alignment_test.cpp
    core/diagnosis_test.cpp
    core/fault_places_test.cpp
    core/history_test.cpp
    core/index_property_test.cpp
    core/model_test.cpp
    core/note_store_test.cpp
    core/outcome_test.cpp
    core/problems_test.cpp
    core/redactor_test.cpp
    core/secrets_test.cpp
    core/sql_test.cpp
    core/store_test.cpp
    core/threads_test.cpp
    core/timeline_analyses_test.cpp
    importers/bad_input_test.cpp
    importers/bundle_test.cpp
    importers/cut_input_test.cpp
    importers/log_forms_test.cpp
    importers/logs_test.cpp
    importers/profile_db_test.cpp
    importers/real_samples_test.cpp
    importers/stress_import_test.cpp
    importers/tables_test.cpp
    importers/trace_test.cpp
    performance/analyses_test.cpp
    performance/compare_test.cpp
    performance/figures_test.cpp
    performance/findings_test.cpp
    performance/gate_test.cpp
    performance/vendor_answers_test.cpp
    app/command_line_test.cpp
    app/exports_test.cpp
    app/fault_commands_test.cpp
    app/interruption_test.cpp
    app/language_test.cpp
    app/note_commands_test.cpp
    app/speed_commands_test.cpp
    app/stored_data_test.cpp
    app/workspace_test.cpp
)
target_compile_definitions(core_tests PRIVATE
    FAULTLINE_PROGRAM="$<TARGET_FILE:faultline>"
    FAILING_DISK="$<TARGET_FILE:failing_disk>"
    KERNEL_OBJECT="$<TARGET_OBJECTS:kernel_object_double>"
)
target_link_libraries(core_tests PRIVATE faultline_fuzz_targets GTest::gmock_main PkgConfig::re2)
add_dependencies(core_tests faultline failing_disk kernel_object_double)

find_program(LUPDATE lupdate HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(translations "${PROJECT_SOURCE_DIR}/resources/translations")
add_test(NAME Language.EveryTextIsTranslated
    COMMAND python3 "${translations}/update.py" "${LUPDATE}" $<TARGET_FILE:faultline> "${translations}/faultline_zh_CN.ts" --check)

faultline_tests(capture_tests
    app/compatibility_test.cpp
    capture/environment_test.cpp
    capture/hosts_test.cpp
    capture/launch_test.cpp
    capture/live_test.cpp
    capture/login_test.cpp
    capture/rank_table_test.cpp
    capture/running_job_test.cpp
    capture/stress_module_test.cpp
    capture/stress_run_test.cpp
)
target_compile_definitions(capture_tests PRIVATE RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released" FAULTLINE_PROGRAM="$<TARGET_FILE:faultline>")
target_link_libraries(capture_tests PRIVATE GTest::gmock_main)
add_dependencies(capture_tests faultline)

if(FAULTLINE_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    faultline_tests(widget_tests
        widgets/main.cpp
        widgets/accessibility_test.cpp
        widgets/capture_page_test.cpp
        widgets/chips_page_test.cpp
        widgets/fault_pages_test.cpp
        widgets/notes_test.cpp
        widgets/pages_test.cpp
        widgets/report_dialog_test.cpp
        widgets/row_painter_test.cpp
        widgets/saved_view_test.cpp
        widgets/speed_pages_test.cpp
        widgets/sql_page_test.cpp
        widgets/timeline_lanes_test.cpp
        widgets/timeline_selection_test.cpp
        widgets/timeline_test.cpp
        widgets/timeline_tools_test.cpp
        app/main_window_test.cpp
        app/report_command_test.cpp
    )
    target_compile_definitions(widget_tests PRIVATE FAULTLINE_PROGRAM="$<TARGET_FILE:faultline>")
    target_link_libraries(widget_tests PRIVATE Qt6::Test)
    add_dependencies(widget_tests faultline)
endif()

faultline_library(faultline_app
    captures.cpp
    case_history.cpp
    given_inputs.cpp
    junit.cpp
    known_hosts.cpp
    language.cpp
    moved_notes.cpp
    output_file.cpp
    remote_input.cpp
    report_file.cpp
    trace_export.cpp
    workspace.cpp
    cli/analysis_options.cpp
    cli/capture_command.cpp
    cli/capture_output.cpp
    cli/comm_command.cpp
    cli/command_line.cpp
    cli/compare_command.cpp
    cli/demo_command.cpp
    cli/devices_command.cpp
    cli/diagnose_command.cpp
    cli/diagnosis_json.cpp
    cli/diagnosis_text.cpp
    cli/doctor_command.cpp
    cli/explain_command.cpp
    cli/export_command.cpp
    cli/findings_command.cpp
    cli/given_moment.cpp
    cli/host_command.cpp
    cli/import_command.cpp
    cli/info_command.cpp
    cli/memory_command.cpp
    cli/note_command.cpp
    cli/ops_command.cpp
    cli/path_command.cpp
    cli/query_command.cpp
    cli/ranges_command.cpp
    cli/rank_table_command.cpp
    cli/report_command.cpp
    cli/report_options.cpp
    cli/save_command.cpp
    cli/screenshot_command.cpp
    cli/self_description.cpp
    cli/steps_command.cpp
    cli/stress_command.cpp
    cli/stress_entry_commands.cpp
    cli/stress_history_commands.cpp
    cli/stress_options.cpp
    cli/stress_run_command.cpp
    cli/table_writer.cpp
    cli/tensors_command.cpp
    cli/terminal.cpp
    cli/terminal_login.cpp
    cli/usage_errors.cpp
    cli/window_command.cpp
    demo/demo.cpp
    demo/demo_bundle.cpp
    demo/demo_db_writer.cpp
    demo/demo_figures.cpp
    demo/demo_fleet.cpp
    demo/demo_model.cpp
    demo/demo_text_writer.cpp
    demo/rank_simulator.cpp
)
target_compile_definitions(faultline_app PRIVATE FAULTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(faultline_app
    PUBLIC faultline_analysis faultline_capture faultline_diagnosis faultline_files faultline_importers faultline_performance faultline_report
           nlohmann_json::nlohmann_json Qt6::Core
    PRIVATE faultline_resources CLI11::CLI11 PkgConfig::archive
)

find_program(LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(catalogue "${PROJECT_SOURCE_DIR}/resources/translations/faultline_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/faultline_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}" COMMAND "${LRELEASE}" -silent "${catalogue}" -qm "${compiled}" DEPENDS "${catalogue}" VERBATIM)
qt_add_resources(faultline_app translations PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")

if(FAULTLINE_GUI)
    target_sources(faultline_app PRIVATE
        gui/case_view.cpp
        gui/case_view_history.cpp
        gui/case_view_notes.cpp
        gui/chips_desk.cpp
        gui/growing_case.cpp
        gui/gui.cpp
        gui/main_window.cpp
        gui/main_window_hosts.cpp
        gui/main_window_menus.cpp
        gui/main_window_notes.cpp
        gui/preferences.cpp
        gui/report_dialog.cpp
        gui/settle.cpp
    )
    target_link_libraries(faultline_app PUBLIC faultline_widgets)
    set_target_properties(faultline_app PROPERTIES AUTOMOC ON)
else()
    target_sources(faultline_app PRIVATE gui/no_gui.cpp)
endif()

add_executable(faultline main.cpp)
target_link_libraries(faultline PRIVATE faultline_app)
install(TARGETS faultline)

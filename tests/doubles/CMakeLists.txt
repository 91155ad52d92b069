# They stand in for the vendor's libraries, and are never installed.
add_library(dcmi_double MODULE libdcmi.cpp)
add_library(mspti_double MODULE libmspti.cpp)
add_library(failing_disk MODULE failing_disk.cpp)
target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})
add_library(runtime_double SHARED libruntime.cpp)
add_executable(mspti_job mspti_job.cpp)
target_link_libraries(mspti_job PRIVATE runtime_double Threads::Threads ${CMAKE_DL_LIBS})
# Like the real ones, they are loaded into programs without a sanitizer.
target_compile_options(dcmi_double PRIVATE -fno-sanitize=all)
target_compile_options(mspti_double PRIVATE -fno-sanitize=all)
target_compile_options(runtime_double PRIVATE -fno-sanitize=all)
set_target_properties(runtime_double PROPERTIES OUTPUT_NAME runtime LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(dcmi_double PROPERTIES OUTPUT_NAME dcmi)
set_target_properties(mspti_double PROPERTIES OUTPUT_NAME mspti)
set_target_properties(mspti_job PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_library(faultline_doubles INTERFACE)
add_dependencies(faultline_doubles dcmi_double mspti_double mspti_job faultline_collector faultline-relay)
target_compile_definitions(faultline_doubles INTERFACE
    DOUBLES_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}"
    DOUBLES_BUILT="${CMAKE_CURRENT_BINARY_DIR}"
    COLLECTOR_BUILT="${PROJECT_BINARY_DIR}/collector"
)

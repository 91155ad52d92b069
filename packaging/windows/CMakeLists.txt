enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)

set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/faultline.svg")
foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output ${size}.png "${drawing}"
                    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND pictures ${size}.png)
endforeach()
execute_process(COMMAND "${ICOTOOL}" --create --output "${PROJECT_BINARY_DIR}/faultline.ico" ${pictures}
                WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)

configure_file(faultline.rc.in faultline.rc @ONLY)
add_library(faultline_windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/faultline.rc")
foreach(program faultline faultline-window)
    target_link_libraries(${program} PRIVATE faultline_windows_resources)
endforeach()

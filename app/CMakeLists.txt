faultline_sources(sources cli demo opening output)
faultline_library(faultline_app ${sources})
target_compile_definitions(faultline_app PRIVATE FAULTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(faultline_app
    PUBLIC faultline_importers faultline_workspace nlohmann_json::nlohmann_json Qt6::Core
    PRIVATE faultline_resources CLI11::CLI11 PkgConfig::archive
)

find_program(LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(catalogue "${PROJECT_SOURCE_DIR}/resources/translations/faultline_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/faultline_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}" COMMAND "${LRELEASE}" -silent "${catalogue}" -qm "${compiled}" DEPENDS "${catalogue}" VERBATIM)
qt_add_resources(faultline_app translations PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")

if(FAULTLINE_GUI)
    faultline_sources(sources gui EXCEPT "no_gui")
    target_sources(faultline_app PRIVATE ${sources})
    target_link_libraries(faultline_app PUBLIC faultline_widgets)
    set_target_properties(faultline_app PROPERTIES AUTOMOC ON)
else()
    target_sources(faultline_app PRIVATE gui/no_gui.cpp)
endif()

add_executable(faultline main.cpp)
target_link_libraries(faultline PRIVATE faultline_app)
install(TARGETS faultline)

# Windows decides from a program's header whether it gets a console, so there are two of the same code.
if(WIN32)
    add_executable(faultline-window WIN32 main.cpp)
    target_link_libraries(faultline-window PRIVATE faultline_app)
endif()

faultline_sources(sources .)
faultline_library(faultline_widgets ${sources})
set_target_properties(faultline_widgets PROPERTIES AUTOMOC ON)

# The icons are drawn here, so that the program needs no SVG library on any system.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS ../resources/icons/*.svg)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/${name}.png")
    add_custom_command(OUTPUT "${icon}" COMMAND "${RSVG_CONVERT}" --width 256 --height 256 --output "${icon}" "${drawing}"
                       DEPENDS "${drawing}" VERBATIM)
    list(APPEND icons "${icon}")
endforeach()
qt_add_resources(faultline_widgets icons PREFIX /icons BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${icons})

target_link_libraries(faultline_widgets
    PUBLIC faultline_workspace Qt6::Widgets
    PRIVATE faultline_resources QCustomPlotQt6::QCustomPlotQt6
)

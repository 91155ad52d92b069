faultline_sources(sources .)
faultline_library(faultline_widgets ${sources})
set_target_properties(faultline_widgets PROPERTIES AUTOMOC ON)
file(GLOB icons CONFIGURE_DEPENDS ../resources/icons/*.svg)
qt_add_resources(faultline_widgets icons PREFIX / BASE ../resources FILES ${icons})
target_link_libraries(faultline_widgets
    PUBLIC faultline_workspace Qt6::Widgets
    PRIVATE faultline_resources QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg
)

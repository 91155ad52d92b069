faultline_sources(sources .)
faultline_library(faultline_widgets ${sources})
set_target_properties(faultline_widgets PROPERTIES AUTOMOC ON)
qt_add_resources(faultline_widgets icons PREFIX / BASE ../resources FILES ../resources/icons/faultline.svg)
target_link_libraries(faultline_widgets
    PUBLIC faultline_workspace Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg
)

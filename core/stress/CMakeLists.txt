faultline_library(faultline_stress
    asys_tables.cpp
    dmi_reports.cpp
    moment.cpp
    raw_values.cpp
    record_lines.cpp
    stress_run.cpp
    stress_scanner.cpp
    torch_messages.cpp
    voltages.cpp
)
target_link_libraries(faultline_stress
    PUBLIC faultline_analysis
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2
)

faultline_library(faultline_history
    assessment.cpp
    chip_registry.cpp
    fault_history.cpp
    fault_places.cpp
    history.cpp
    history_file.cpp
    history_rows.cpp
    history_tables.cpp
    history_writer.cpp
    records.cpp
    run_entry.cpp
    trend.cpp
)
target_link_libraries(faultline_history PUBLIC faultline_diagnosis faultline_stress PRIVATE faultline_notes PkgConfig::re2)

# These are compiled in as text, so that the core needs neither Qt nor an install folder.
set(texts
    ../core/hosts/recording/collector/build.sh
    ../core/hosts/recording/collector/collector.cpp
    ../core/hosts/recording/collector/frame_writer.h
    ../core/hosts/recording/collector/local_socket.h
    ../core/hosts/recording/collector/mspti.h
    ../core/hosts/recording/collector/outbox.h
    ../core/hosts/recording/collector/relay.cpp
    ../core/hosts/recording/collector/wire.h
    host/analyse.sh
    host/attachable.sh
    host/collector.sh
    host/doctor.sh
    host/environment.sh
    host/export.sh
    host/host_logs.sh
    host/importer.sh
    host/inventory.sh
    host/job.sh
    host/job_files.sh
    host/link.py
    host/live.sh
    host/login.sh
    host/preamble.sh
    host/processes.sh
    host/serve.py
    host/smoke.py
    host/stacks.sh
    host/steps.sh
    host/stress.py
    host/stress_facts.sh
    host/stress_test.sh
    host/supervise.sh
    knowledge/call_codes.tsv
    knowledge/error_bits.tsv
    knowledge/health_events.tsv
    knowledge/next_steps.tsv
    knowledge/printed_reasons.tsv
    knowledge/status_codes.tsv
    manual.1
    python/faultline_stress.py
    report.css
    window.qss
)
file(GLOB catalogue CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" catalogue/*.toml)
list(APPEND texts ${catalogue})

set(RESOURCE_ENTRIES "")
foreach(name IN LISTS texts)
    file(READ "${name}" text)
    string(APPEND RESOURCE_ENTRIES "        {\"${name}\", R\"resource(${text})resource\"sv},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${name}")
endforeach()
configure_file(resource_text.cpp.in resource_text.cpp @ONLY)

faultline_library(faultline_resources "${CMAKE_CURRENT_BINARY_DIR}/resource_text.cpp")

# Hosts build these two themselves, with build.sh. Here they are built for the tests and the linter.
add_library(faultline_collector MODULE collector.cpp)
target_link_libraries(faultline_collector PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_compile_options(faultline_collector PRIVATE -fno-sanitize=all) # It is preloaded into programs without one.
add_executable(faultline-relay relay.cpp)
set_target_properties(faultline_collector faultline-relay PROPERTIES
    CXX_STANDARD 17
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/collector"
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/collector"
)

install(PROGRAMS build.sh DESTINATION "${CMAKE_INSTALL_DATADIR}/faultline/collector")
install(FILES collector.cpp frame_writer.h local_socket.h mspti.h outbox.h relay.cpp wire.h
        DESTINATION "${CMAKE_INSTALL_DATADIR}/faultline/collector")

faultline_sources(sources .)
faultline_library(faultline_files ${sources})
target_link_libraries(faultline_files PUBLIC faultline_model PRIVATE Qt6::Core)

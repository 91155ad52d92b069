faultline_library(faultline_files part_file.cpp scratch_folder.cpp text_file.cpp whole_file.cpp)
target_link_libraries(faultline_files PUBLIC faultline_model PRIVATE Qt6::Core)

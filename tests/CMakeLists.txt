find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

faultline_sources(sources support)
faultline_library(faultline_test_support ${sources})
target_compile_definitions(faultline_test_support PRIVATE SAMPLES_FOLDER="${PROJECT_SOURCE_DIR}/../shared/samples")
target_link_libraries(faultline_test_support PUBLIC faultline_app faultline_doubles GTest::gmock rapidcheck PRIVATE PkgConfig::archive)

add_library(faultline_fuzz_targets STATIC fuzz/readers.cpp fuzz/seeds.cpp fuzz/targets.cpp)
target_link_libraries(faultline_fuzz_targets PUBLIC faultline_test_support)
if(FAULTLINE_FUZZER)
    add_executable(faultline_fuzz fuzz/main.cpp)
    target_link_libraries(faultline_fuzz PRIVATE faultline_fuzz_targets -fsanitize=fuzzer)
endif()

add_library(kernel_object_double OBJECT doubles/kernel_object.cpp)
target_compile_options(kernel_object_double PRIVATE -g -fno-sanitize=all)
set_target_properties(kernel_object_double PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)

# A program with the tests under these folders.
function(faultline_tests name)
    faultline_sources(sources ${ARGN})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE faultline_test_support nlohmann_json::nlohmann_json PkgConfig::re2)
    target_compile_definitions(${name} PRIVATE
        FAULTLINE_PROGRAM="$<TARGET_FILE:faultline>"
        FAILING_DISK="$<TARGET_FILE:failing_disk>"
        KERNEL_OBJECT="$<TARGET_OBJECTS:kernel_object_double>"
        RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released"
    )
    add_dependencies(${name} faultline failing_disk kernel_object_double)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=40")
endfunction()

faultline_tests(core_tests core)
target_link_libraries(core_tests PRIVATE faultline_fuzz_targets GTest::gmock_main)

faultline_tests(program_tests app importers EXCEPT "app/gui/")
target_link_libraries(program_tests PRIVATE faultline_fuzz_targets GTest::gmock_main)

add_library(thread_sanitizer OBJECT doubles/thread_sanitizer.cpp)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    foreach(program faultline core_tests program_tests)
        target_link_libraries(${program} PRIVATE thread_sanitizer)
    endforeach()
endif()

if(FAULTLINE_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    faultline_tests(widget_tests app/gui widgets)
    target_link_libraries(widget_tests PRIVATE Qt6::Test)
endif()

find_program(LUPDATE lupdate HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(translations "${PROJECT_SOURCE_DIR}/resources/translations")
add_test(NAME Language.EveryTextIsTranslated
    COMMAND python3 "${translations}/update.py" "${LUPDATE}" $<TARGET_FILE:faultline> "${translations}/faultline_zh_CN.ts" --check)
add_test(NAME Folders.KeepTheirRules COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/folders/check_folders.py")
add_test(NAME Docs.LinksLeadSomewhere COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/folders/check_links.py")
if(FAULTLINE_GUI)
    add_test(NAME Docs.ReferenceIsCurrent COMMAND python3 "${PROJECT_SOURCE_DIR}/docs/reference/generate.py" $<TARGET_FILE:faultline> --check)
endif()

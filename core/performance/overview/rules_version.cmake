# Writes OUTPUT, a C++ file with one hash of all code under CORE. Stored results are valid for that hash only.
file(GLOB_RECURSE sources RELATIVE "${CORE}" "${CORE}/*.cpp" "${CORE}/*.h")
set(hashes "")
foreach(source IN LISTS sources)
    file(SHA256 "${CORE}/${source}" hash)
    string(APPEND hashes "${source} ${hash}\n")
endforeach()
string(SHA256 version "${hashes}")
file(WRITE "${OUTPUT}" "namespace faultline::performance { const char* rulesVersion() { return \"${version}\"; } }\n")

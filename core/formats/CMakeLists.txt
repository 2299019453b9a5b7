find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(ZLIB REQUIRED)
# Debian's CMake package for libzip fails unless its command-line tools are installed too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
lifeboat_library(formats USES lifeboat_rules lifeboat_saving ZLIB::ZLIB)
target_link_libraries(lifeboat_formats PRIVATE ICU::i18n ICU::uc ${CMAKE_DL_LIBS})
# It is loaded when it is first needed, by its name and major version.
file(REAL_PATH ${ZIP_LIBRARY} zip_file)
string(REGEX MATCH "libzip[.a-z]*\\.[0-9]+" zip_name ${zip_file})
target_compile_definitions(lifeboat_formats PRIVATE LIFEBOAT_ZIP_LIBRARY="${zip_name}")
target_include_directories(lifeboat_formats SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})

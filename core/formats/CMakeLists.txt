find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(ZLIB REQUIRED)
lifeboat_library(formats USES lifeboat_rules lifeboat_saving ZLIB::ZLIB)
target_link_libraries(lifeboat_formats PRIVATE ICU::i18n ICU::uc)

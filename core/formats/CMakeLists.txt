find_package(ZLIB REQUIRED)
lifeboat_library(formats USES lifeboat_rules ZLIB::ZLIB)

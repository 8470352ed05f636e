find_package(Threads REQUIRED)
target_sources(rulebook_cli PRIVATE csv.c deeds.c game.c match.c report.c settings.c workers.c)
target_link_libraries(rulebook_cli PRIVATE Threads::Threads m)

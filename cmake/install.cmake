# The game finds ../share/inglewold from its executable, so these places are fixed within the
# prefix, and the prefix can be moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(docs share/doc/inglewold)

install(TARGETS inglewold DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/inglewold PATTERN "*.po" EXCLUDE)
install(DIRECTORY docs examples DESTINATION ${docs} PATTERN embed EXCLUDE)

# The manual links to files of the source tree, which an installation has elsewhere or not at all.
file(READ README.md readme)
file(WRITE ${PROJECT_BINARY_DIR}/manual/README.md [[
> This manual's links to files are those of the source tree. In an installation, `data/` is
> [`share/inglewold/`](../../inglewold). With the library, the headers are in `include/inglewold/` under the prefix, and
> `examples/embed` is in `share/doc/libinglewold-dev/`. `src/`, `packages.txt` and the scripts come only with the source.
> For `./play`, type `inglewold`.

]] "${readme}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS README.md)
install(FILES ${PROJECT_BINARY_DIR}/manual/README.md LICENSE packaging/copyright
  DESTINATION ${docs})

install(FILES packaging/inglewold.desktop DESTINATION share/applications)
install(FILES packaging/inglewold.metainfo.xml DESTINATION share/metainfo
  RENAME org.inglewold.Inglewold.metainfo.xml)
install(FILES packaging/inglewold.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(side 48 128 256)
  install(FILES packaging/icon-${side}.png DESTINATION share/icons/hicolor/${side}x${side}/apps
    RENAME inglewold.png)
endforeach()
install(FILES packaging/inglewold.6 DESTINATION share/man/man6)
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions
  RENAME inglewold)

# These are compiled into the executable, so their notices travel with it.
foreach(package libcli11-dev libglm-dev libimgui-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/notices RENAME ${package}
    OPTIONAL)
endforeach()

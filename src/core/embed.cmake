# Writes OUTPUT, a C++ source that defines embedded_files() from FILES. Each is named FOLDER/FILE.
set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  cmake_path(GET path PARENT_PATH parent)
  cmake_path(GET parent FILENAME folder)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "    {\"${folder}/${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"
std::span<const scumble::EmbeddedFile> scumble::embedded_files() {
  static constexpr EmbeddedFile kFiles[] = {\n${entries}  };
  return kFiles;
}
")

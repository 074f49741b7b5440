# Writes OUTPUT, a C++ source that defines embedded_files() from FILES. Each is named FOLDER/FILE.
# The assembler reads the bytes, which takes no time; as a literal, the brushes would take many seconds to compile.
set(symbols "")
set(entries "")
set(number 0)
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  cmake_path(GET path PARENT_PATH parent)
  cmake_path(GET parent FILENAME folder)
  file(SIZE "${path}" size)
  math(EXPR number "${number} + 1")
  set(symbol "scumble_embedded_${number}")
  string(APPEND symbols "asm(R\"asm(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n.popsection)asm\");\n"
    "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[];\n")
  string(APPEND entries "    {\"${folder}/${name}\", {${symbol}, ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"
${symbols}
std::span<const scumble::EmbeddedFile> scumble::embedded_files() {
  static constexpr EmbeddedFile kFiles[] = {\n${entries}  };
  return kFiles;
}
")

# Run with -P: writes OUTPUT, a C++ file whose FUNCTION returns FILES (relative to ROOT) byte for byte.
# Literals compile several times as fast as lists of numbers, but Microsoft's compiler takes no long ones.
set(arrays "")
set(rows "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  string(MAKE_C_IDENTIFIER ${name} array)
  if(AS_NUMBERS)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND arrays "static constexpr char ${array}[] = {${bytes}0};\n")
  else()
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND arrays "static constexpr char ${array}[] = \"${bytes}\";\n")
  endif()
  string(APPEND rows "    {\"${name}\", {${array}, sizeof ${array} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"fieldwalk/assets/embedded.hpp\"
${arrays}static constexpr fieldwalk::EmbeddedFile kFiles[] = {\n${rows}};
std::span<const fieldwalk::EmbeddedFile> fieldwalk::${FUNCTION}() { return kFiles; }\n")

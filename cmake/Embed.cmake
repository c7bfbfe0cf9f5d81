# Run with -P: writes OUTPUT, a C++ file that holds FILES (relative to ROOT) byte for byte.
set(rows "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "    {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"fieldwalk/assets/embedded.hpp\"
using namespace std::literals;
static constexpr fieldwalk::EmbeddedFile kFiles[] = {\n${rows}};
std::span<const fieldwalk::EmbeddedFile> fieldwalk::embeddedFiles() { return kFiles; }\n")

#include "exporters.hpp"

namespace fieldwalk {
ExportResult exportShader(const ExportTask&) {
    throw std::runtime_error("the shader export is not built yet");
}
}  // namespace fieldwalk

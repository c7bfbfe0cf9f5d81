#pragma once

#include "passes.hpp"

namespace fieldwalk {

/// Call before the first picture. Where llvmpipe turns out not to have its shaders cached, other threads
/// compile some of them into its cache while this one compiles the rest.
void shareFirstCompiling(Passes& passes, const Sitting& sitting);

}  // namespace fieldwalk

#pragma once

#include "fieldwalk/motion/chain.hpp"
#include "strands/solver/strand.hpp"

namespace fieldwalk::strands {

/// The chain as a strand, with the sizes of the links that its rods stand for.
struct ChainShape : Strand {
    explicit ChainShape(const ChainSettings& settings);

    double le, r1, r2;
};

}  // namespace fieldwalk::strands

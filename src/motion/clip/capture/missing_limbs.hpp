// A skeleton of an upper or a lower body alone is given the limbs that it lacks, so that the rest of the
// analysis sees a whole biped.
#pragma once

#include "clip/capture/capture.hpp"
#include "clip/skeleton/limb_search.hpp"

namespace fieldwalk {

struct CompletedClip {
    Clip clip;
    bool lacksLegs;                ///< otherwise arms
    PerJoint<std::string> joints;  ///< all twelve of the limbs, by name, and the user's choices
    int firstAdded, addedCount;    ///< the joints that the file does not have

    /// A joint's index in the file's own skeleton, or -1.
    int original(int joint) const;
};

/// Puts the pair's left limb first. Knees fold back and mostly outvote the names; elbows seldom do.
void sortLonePair(const Survey& survey, LonePair& pair);

/// The pair's left limb is its first.
CompletedClip withMissingLimbs(const Survey& survey, const LonePair& pair,
                               const PerJoint<std::string>& choices);

/// Stands the added legs on one spot, or lets the added arms swing against the legs.
void poseMissingLimbs(const CompletedClip& completed, Capture& capture);

}  // namespace fieldwalk

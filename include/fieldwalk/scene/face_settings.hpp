// The painted face, as a scene describes it.
#pragma once

#include <optional>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

enum class Eyes { Dot, Bead, Round, Bright, Almond, Lashes, Sleepy, Slit, Closed, Screen, Hollow, None };
enum class Brows { None, Thin, Thick, Arched, Dots, Stern };
enum class Mouth { Smile, Small, Wide, Flat, Cat, Grin, Open, Fangs, Buck, None };
enum class Expression { Neutral, Happy, Laughing, Sad, Angry, Surprised, Worried, Smug, Sleepy, Wink };
enum class Hairline { Swept, Fringe, Parted, Cropped, None };

struct FaceSettings {
    Eyes eyes = Eyes::Dot;
    Brows brows = Brows::None;
    Mouth mouth = Mouth::Smile;
    Expression expression = Expression::Neutral;
    Hairline hairline = Hairline::Swept;
    float eyeSize = 1, eyeSpacing = 1;
    float eyeHeight = 0, mouthHeight = 0;  ///< in radii of the skull
    float blush = 1;
    float blink = 0;  ///< seconds from one to the next; 0 for never
    float lookX = 0, lookY = 0;
    bool looksAhead = true, reacts = true;

    bool operator==(const FaceSettings&) const = default;
};

/// What changes in a face from frame to frame.
struct FaceMoment {
    float blink = 0;                     ///< 1 with the eyes shut
    vec2 gaze{0};                        ///< to the figure's left and up, each from -1 to 1
    std::optional<Expression> reaction;  ///< in place of the face's own
};

}  // namespace fieldwalk

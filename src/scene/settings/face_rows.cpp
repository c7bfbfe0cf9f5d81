#include "settings/setting_rows.hpp"

namespace fieldwalk {

void addFaceSettings(SettingRows& rows) {
    rows.add(
        {"face.expression", "Expression", "Moves the lids, brows and mouth of any face."},
        AT(face.expression),
        {"neutral", "happy", "laughing", "sad", "angry", "surprised", "worried", "smug", "sleepy", "wink"});
    rows.add({"face.eyes", "Eyes", "The kind of eye."}, AT(face.eyes),
             {"dot", "bead", "round", "bright", "almond", "lashes", "sleepy", "slit", "closed", "screen",
              "hollow", "none"});
    rows.add({"face.brows", "Brows", "The kind of brow, in the hair's colour."}, AT(face.brows),
             {"none", "thin", "thick", "arched", "dots", "stern"});
    rows.add({"face.mouth", "Mouth", "The kind of mouth."}, AT(face.mouth),
             {"smile", "small", "wide", "flat", "cat", "grin", "open", "fangs", "buck", "none"});
    rows.add({"face.hairline", "Hairline", "The outline of the painted hair."}, AT(face.hairline),
             {"swept", "fringe", "parted", "cropped", "none"});
    rows.add({"face.eye_size", "Eye size", "Size of the eyes."}, AT(face.eyeSize), {0.6, 1.6, "x usual"});
    rows.add({"face.eye_spacing", "Eye spacing", "How far apart the eyes are."}, AT(face.eyeSpacing),
             {0.7, 1.5, "x usual"});
    rows.add({"face.eye_height", "Eye height", "Raises the eyes and brows."}, AT(face.eyeHeight),
             {-0.2, 0.3, "radii"});
    rows.add({"face.mouth_height", "Mouth height", "Raises the mouth."}, AT(face.mouthHeight),
             {-0.2, 0.2, "radii"});
    rows.add({"face.blush", "Blush", "How red the cheeks are."}, AT(face.blush), {0, 2, "x usual"});
    rows.add({"face.blink", "Blink", "The time between blinks, fitted to whole loops; 0 never blinks."},
             AT(face.blink), {0, 10, "s"});
    rows.add({"face.look_x", "Look left", "Turns the eyes to the figure's left."}, AT(face.lookX),
             {-1, 1, "x full"});
    rows.add({"face.look_y", "Look up", "Turns the eyes upward."}, AT(face.lookY), {-1, 1, "x full"});
    rows.add({"face.looks_ahead", "Looks ahead", "The eyes lead the head to where the figure is going."},
             AT(face.looksAhead));
    rows.add({"face.reacts", "Reacts", "The built-in actions bring their own expressions."}, AT(face.reacts));
}

}  // namespace fieldwalk

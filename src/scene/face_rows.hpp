#pragma once

#include "setting_rows.hpp"

namespace fieldwalk {

void addFaceSettings(SettingRows& rows);

}  // namespace fieldwalk

#pragma once

#include "fieldwalk/assets/embedded.hpp"

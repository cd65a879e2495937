#pragma once

// The buildings and vehicles of a base on the Moon. Each has its foot at the origin and faces +z.

#include "gfx/model/modeller.hpp"

namespace recess::hoops {

void add_rocket(const gfx::Modeller& ground);
void add_habitat(const gfx::Modeller& ground);
void add_lander(const gfx::Modeller& ground);
void add_rover(const gfx::Modeller& ground);
void add_radio_dish(const gfx::Modeller& ground);
void add_solar_panel(const gfx::Modeller& ground);

}  // namespace recess::hoops

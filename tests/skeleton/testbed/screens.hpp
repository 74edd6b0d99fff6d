// The testbed's screens: a menu, a field with one actor, a shop over that, a grid,
// and a table of labelled areas.
#pragma once

#include "engine/program.hpp"
#include "engine/screen/screen_of.hpp"
#include "testbed/declarations.hpp"

namespace testbed {

struct Back {};
struct Play {};
struct OpenGrid {};
struct OpenTable {};
struct Exit {};
struct Pause {};
struct OpenShop {};

using Manager = engine::ManagerOf<Context>;

[[nodiscard]] engine::GameParts<Manager> parts();

} // namespace testbed

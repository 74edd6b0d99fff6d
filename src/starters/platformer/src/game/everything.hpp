// Every type that the context and the content only declare. main.cpp includes this to make them,
// and so may a test. A screen includes only those that it uses, so that it is rebuilt less often.
#pragma once

#include "game/content.hpp"
#include "game/world.hpp"

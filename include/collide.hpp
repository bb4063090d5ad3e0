// collide for C++17: a header-only wrapper around libcollide. Link it as you would from C.
//
// A failed call throws collide::Error and changes nothing. See collide/core.hpp for builds
// without exceptions.
#ifndef COLLIDE_HPP
#define COLLIDE_HPP

#include "collide/levels.hpp"
#include "collide/proximity.hpp"
#include "collide/svg.hpp"
#include "collide/tabletop.hpp"
#include "collide/world.hpp"

#endif

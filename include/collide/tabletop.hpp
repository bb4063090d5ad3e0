// Hits, sight, cover and movement, on square, hex and gridless maps.
//
// Lengths are pixels with y down, and angles are degrees from +x towards +y.
#ifndef COLLIDE_TABLETOP_HPP
#define COLLIDE_TABLETOP_HPP

#include "tabletop_scene.hpp"

#endif

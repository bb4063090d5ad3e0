/* Random shapes, and the calls that need no world. */
#include "calls.h"

/* The latest few that were made. A NULL one stands for a box. */
static collide_shape *shapes[6];

static const collide_placed *placed(void) {
    const collide_placed value = {PICK(shapes), box()};
    return ONE_IN(12) ? NULL : on_heap(&value, sizeof value);
}

/* The shape that it replaces may still be that of a body. */
static void new_shape(void) {
    const size_t count = 1 + below(4);
    collide_shape *shape;
    bool made;
    switch (below(4)) {
    case 0:
        made = ASK(collide_shape_new_circle(number(10) - 2, needed(&shape)));
        break;
    case 1:
        made = ASK(collide_shape_new_capsule(number(20) - 4, number(20), needed(&shape)));
        break;
    case 2:
        made = ASK(collide_shape_new_polygon(points(count), count, needed(&shape)));
        break;
    default:
        made = ASK(collide_shape_new_polyline(points(count), count, needed(&shape)));
    }
    if (!made) return;
    collide_shape **place = &shapes[below(4)];
    CHECK_OK(collide_shape_free(*place));
    *place = shape;
}

static void shape_call(void) {
    const collide_shape_view *view;
    collide_contact contact;
    collide_rect bounds;
    switch (below(5)) {
    case 0:
        if (ASK(collide_shape_get_view(PICK(shapes), RESULT, needed(&view))))
            read_all(view->points);
        break;
    case 1:
        ASK(collide_placed_contact(placed(), placed(), needed(&contact)));
        break;
    case 2:
        ASK(collide_placed_bounds(placed(), &bounds));
        break;
    default:
        new_shape();
    }
}

static void free_shapes(void) {
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; ++i) {
        CHECK_OK(collide_shape_free(shapes[i]));
        shapes[i] = NULL;
    }
}

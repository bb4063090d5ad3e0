/* What one would write for this one game. It knows every size, checks nothing, reports only
 * positions and has no rules for ties. So it shows the practical limit for a library. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SIDE = 512, TILE = 16, MOVERS = 10000, WIDTH = 12, HEIGHT = 14 };
enum { CELL = 32, CELLS = SIDE * TILE / CELL + 1, NONE = -1 };

typedef struct {
    double x, y;
} Point;

/* A recorded move. */
typedef struct {
    Point target, end;
} Step;

typedef struct {
    Point from, to;
} Ray;

/* The positions at which a mover would overlap an obstacle. */
typedef struct {
    Point low, high;
} Region;

/* Each mover is in the list of the cell that holds its low corner. */
typedef struct {
    Point at;
    int cell, next;
} Mover;

static Mover movers[MOVERS];
static int first_in[CELLS * CELLS];

static double lesser(double a, double b) { return a < b ? a : b; }
static double greater(double a, double b) { return a > b ? a : b; }
static int cell_of(Point at) { return (int)at.y / CELL * CELLS + (int)at.x / CELL; }

static void enter(int id, int cell) {
    movers[id].cell = cell;
    movers[id].next = first_in[cell];
    first_in[cell] = id;
}

static void place(int id, Point at) {
    int cell = cell_of(at), *link = &first_in[movers[id].cell];
    movers[id].at = at;
    if (cell == movers[id].cell) return;
    while (*link != id) link = &movers[*link].next;
    *link = movers[id].next;
    enter(id, cell);
}

static Region around(double x, double y, double width, double height) {
    return (Region){{x - WIDTH, y - HEIGHT}, {x + width, y + height}};
}

/* Lists the tiles and the other movers within the bounds of a move, and returns how many. */
static int gather(const uint8_t *tiles, int id, Point target, Region *found) {
    Point at = movers[id].at;
    double left = lesser(at.x, target.x), right = greater(at.x, target.x) + WIDTH;
    double top = lesser(at.y, target.y), bottom = greater(at.y, target.y) + HEIGHT;
    unsigned last_x = (int)(right - 1e-9), last_y = (int)(bottom - 1e-9);
    int count = 0;
    for (unsigned row = (unsigned)(int)top / TILE; row <= last_y / TILE; row++)
        for (unsigned column = (unsigned)(int)left / TILE; column <= last_x / TILE; column++)
            if (tiles[row * SIDE + column])
                found[count++] = around(column * TILE, row * TILE, TILE, TILE);

    left -= WIDTH, top -= HEIGHT;
    unsigned first_x = (int)greater(left, 0), first_y = (int)greater(top, 0);
    for (unsigned row = first_y / CELL; row <= last_y / CELL; row++)
        for (unsigned column = first_x / CELL; column <= last_x / CELL; column++)
            for (int other = first_in[row * CELLS + column]; other != NONE;) {
                Point it = movers[other].at;
                if (other != id && left < it.x && it.x < right && top < it.y && it.y < bottom)
                    found[count++] = around(it.x, it.y, WIDTH, HEIGHT);
                other = movers[other].next;
            }
    return count;
}

/* Where a mover ends, if it slides along each face that it meets. */
static Point slide(Point at, Point target, const Region *regions, int count) {
    for (int leg = 0; leg < 3 && count > 0; leg++) {
        Point way = {target.x - at.x, target.y - at.y};
        double earliest = 1, face = 0;
        bool is_wall = false;
        for (const Region *it = regions; it < regions + count; it++) {
            if (way.y != 0) {
                double y = way.y > 0 ? it->low.y : it->high.y, time = (y - at.y) / way.y;
                double x = at.x + time * way.x;
                if (time >= -1e-9 && time < earliest && it->low.x < x && x < it->high.x) {
                    earliest = time, face = y, is_wall = false;
                    continue;
                }
            }
            if (way.x != 0) {
                double x = way.x > 0 ? it->low.x : it->high.x, time = (x - at.x) / way.x;
                double y = at.y + time * way.y;
                if (time >= -1e-9 && time < earliest && it->low.y < y && y < it->high.y)
                    earliest = time, face = x, is_wall = true;
            }
        }
        if (earliest == 1) break;
        if (is_wall)
            at.y += earliest * way.y, at.x = target.x = face;
        else
            at.x += earliest * way.x, at.y = target.y = face;
    }
    return target;
}

/* Puts the movers at their starts. `ids` has each one's place in the order of adding. */
void special_start(const Point *starts, const uint32_t *ids) {
    memset(first_in, NONE, sizeof first_in);
    for (int mover = 0; mover < MOVERS; mover++) {
        movers[ids[mover]].at = starts[mover];
        enter(ids[mover], cell_of(starts[mover]));
    }
}

/* Makes the moves, and returns how many ended within 0.1 px of the recorded end. Each commits
 * that end, so that a small difference does not grow. */
size_t special_walk(const uint8_t *tiles, const uint32_t *ids, const Step *step, size_t frames) {
    size_t matches = 0;
    for (size_t frame = 0; frame < frames; frame++)
        for (int mover = 0; mover < MOVERS; mover++, step++) {
            Region regions[64];
            int id = ids[mover], count = gather(tiles, id, step->target, regions);
            Point end = slide(movers[id].at, step->target, regions, count);
            matches += fabs(end.x - step->end.x) < 0.1 && fabs(end.y - step->end.y) < 0.1;
            place(id, step->end);
        }
    return matches;
}

/* The fraction at which each ray enters a tile, or 1. A ray starts in a free cell, and the map's
 * border keeps it in. */
void special_rays(const uint8_t *tiles, const Ray *rays, size_t count, double *fractions) {
    for (const Ray *ray = rays; ray < rays + count; ray++) {
        Point at = {ray->from.x / TILE, ray->from.y / TILE};
        Point way = {ray->to.x / TILE - at.x, ray->to.y / TILE - at.y};
        int column = (int)at.x, row = (int)at.y;
        int across = way.x > 0 ? 1 : -1, down = way.y > 0 ? SIDE : -SIDE;
        Point each = {fabs(1 / way.x), fabs(1 / way.y)};
        Point next = {each.x * (way.x > 0 ? column + 1 - at.x : at.x - column),
                      each.y * (way.y > 0 ? row + 1 - at.y : at.y - row)};
        const uint8_t *tile = &tiles[row * SIDE + column];
        double fraction;
        do {
            if (next.x < next.y)
                fraction = next.x, next.x += each.x, tile += across;
            else
                fraction = next.y, next.y += each.y, tile += down;
        } while (fraction <= 1 && !*tile);
        *fractions++ = lesser(fraction, 1);
    }
}

/* Long random sequences of calls, with stale ids, nulls, bad enums, short option structs and calls
 * from inside callbacks. No call may panic, and one that fails must leave its container as it was.
 *
 * usage: random_calls [ROUNDS [FIRST_SEED]] */
#include "random_calls/levels.h"
#include "random_calls/proximity.h"
#include "random_calls/tabletop.h"
#include "random_calls/world.h"

typedef struct {
    void (*start)(void);
    void (*call)(void);
    uint64_t (*fingerprint)(void);
    void (*finish)(void);
} job;

static const job jobs[] = {
    {world_start, world_call, world_fingerprint, world_finish},
    {scene_start, scene_call, scene_fingerprint, scene_finish},
    {swarm_start, swarm_call, swarm_fingerprint, swarm_finish},
    {level_start, level_call, level_fingerprint, level_finish},
};
enum { JOBS = sizeof jobs / sizeof *jobs, CALLS_IN_A_ROUND = 1500, USUAL_ROUNDS = 24 };

static void play_round(void) {
    uint64_t before[JOBS];
    for (int i = 0; i < JOBS; ++i) {
        jobs[i].start();
        before[i] = jobs[i].fingerprint();
    }
    for (step = 0; step < CALLS_IN_A_ROUND; ++step) {
        const uint32_t i = below(JOBS);
        may_have_changed = false;
        jobs[i].call();
        release_arguments();
        const uint64_t after = jobs[i].fingerprint();
        EXPECT(may_have_changed || after == before[i]);
        before[i] = after;
    }
    for (int i = 0; i < JOBS; ++i) jobs[i].finish();
}

int main(int argc, char **argv) {
    const int rounds = argc > 1 ? atoi(argv[1]) : USUAL_ROUNDS;
    const int first_seed = argc > 2 ? atoi(argv[2]) : 0;
    for (int i = 0; i < RESULTS; ++i) CHECK_OK(collide_result_new(&results[i]));
    for (seed = first_seed; seed < first_seed + rounds; ++seed) {
        dice = (uint64_t)seed;
        play_round();
    }
    for (int i = 0; i < RESULTS; ++i) CHECK_OK(collide_result_free(results[i]));
    CHECK_OK(collide_snapshot_free(snapshot));
    CHECK_OK(collide_polygon_free(polygon));
    CHECK_OK(collide_combination_free(combination));

    printf("%ld calls worked, %ld were refused, %ld were busy and %ld were cancelled\n",
           statuses[COLLIDE_OK], statuses[COLLIDE_INVALID], statuses[COLLIDE_BUSY],
           statuses[COLLIDE_CANCELLED]);
    if (rounds >= USUAL_ROUNDS) check_that_every_call_both_worked_and_failed();
    return 0;
}

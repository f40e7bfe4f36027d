// What the patches in build/patches.rs call. The first two are written in Rust, the last in shifts.c, the others in
// shortcuts.c.

#include <isl_map_private.h>

#include <isl/schedule_node.h>

int hedra_meter(isl_ctx *ctx, size_t numbers);
void hedra_syntax_error(int column, const char *message);

// Whether one of the numbers is 1 or -1.
int hedra_has_unit(isl_int *row, unsigned length);
// A block of zeros.
struct isl_blk hedra_new_block(size_t length);
// Whether none of the numbers has memory of its own.
int hedra_are_small(struct isl_blk block);
uint32_t hedra_row_hash(isl_int *row, unsigned length);
// A point of the set, a vector of no elements if it has none, or null if that takes a search.
__isl_give isl_vec *hedra_obvious_sample(__isl_keep isl_basic_set *set);
// Whether the statements below a node are in none of these access relations.
int hedra_has_no_access(__isl_keep isl_schedule_node *node, isl_union_map **accesses, int count);
// Whether, within the loops outside `depth`, `second` always lies `distance` after `first`, modulo `stride`.
int hedra_keep_in_step(__isl_keep isl_set *first, __isl_keep isl_set *second, int depth, __isl_keep isl_val *stride,
                       __isl_take isl_val *distance);

// Quicker ways to some of isl's answers.

#include "shortcuts.h"

#include <isl/union_map.h>
#include <isl/union_set.h>
#include <isl_tab.h>

// Most coefficients are 0, in no pattern that a processor predicts. So these loops do not branch on values.

int hedra_has_unit(isl_int *row, unsigned length) {
  int found = 0;
  for (unsigned i = 0; i < length; i++)
    found |= (*row[i] == isl_sioimath_encode_small(1)) | (*row[i] == isl_sioimath_encode_small(-1));
  return found;
}

struct isl_blk hedra_new_block(size_t length) {
  isl_int *numbers = length <= SIZE_MAX / sizeof(isl_int) ? malloc(length * sizeof(isl_int)) : NULL;
  for (size_t i = 0; numbers && i < length; i++)
    *numbers[i] = isl_sioimath_encode_small(0);
  return (struct isl_blk){numbers ? length : -1, numbers};
}

int hedra_are_small(struct isl_blk block) {
  isl_sioimath all = 1;
  for (size_t i = 0; i < block.size; i++)
    all &= *block.data[i];
  return all;
}

// The same number may be held in either form.
GENERAL int64_t hash_of_long(isl_int number) {
  return isl_int_fits_slong(number) ? isl_int_get_si(number) : isl_int_hash(number, 0);
}

uint32_t hedra_row_hash(isl_int *row, unsigned length) {
  const uint64_t mixer = 0x9e3779b97f4a7c15;
  uint64_t hash = 0;
  for (unsigned i = 0; i < length; i++)
    hash = hash * 33 + (ARE_SMALL(*row[i]) ? SMALL(*row[i]) : hash_of_long(row[i]));
  return hash * mixer >> 32;
}

// Most sets are empty even over the rationals, or have an integer point at the first vertex that the simplex method
// finds. isl's search first removes equalities, factorizes the set and takes its recession cone apart.
isl_vec *hedra_obvious_sample(isl_basic_set *set) {
  struct isl_tab *tableau = isl_tab_from_basic_set(set, 0);
  isl_vec *point = NULL;
  if (tableau && tableau->empty)
    point = isl_vec_alloc(set->ctx, 0);
  else if (tableau && isl_tab_sample_is_integer(tableau) > 0)
    point = isl_tab_get_sample_value(tableau);
  isl_tab_free(tableau);
  return point;
}

// Dataflow analysis would first build their whole schedule as a relation. After an error the answer is no.
int hedra_has_no_access(isl_schedule_node *node, isl_union_map **accesses, int count) {
  isl_union_set *statements = isl_schedule_node_get_universe_domain(node);
  int has_none = 1;
  for (int i = 0; i < count && has_none; i++) {
    isl_union_map *own = isl_union_map_intersect_domain(isl_union_map_universe(isl_union_map_copy(accesses[i])),
                                                        isl_union_set_copy(statements));
    has_none = isl_union_map_n_map(own) == 0;
    isl_union_map_free(own);
  }
  isl_union_set_free(statements);
  return has_none;
}

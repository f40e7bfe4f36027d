// The test that isl's AST generator lacks before it shifts statements with a common stride onto each other.

#include "shortcuts.h"

#include <isl/val.h>

int hedra_keep_in_step(isl_set *first, isl_set *second, int depth, isl_val *stride, isl_val *distance) {
  isl_map *pairs = isl_map_from_domain_and_range(isl_set_copy(first), isl_set_copy(second));
  for (int outer = 0; outer < depth; ++outer)
    pairs = isl_map_equate(pairs, isl_dim_in, outer, isl_dim_out, outer);
  isl_set *distances = isl_map_deltas(pairs);
  isl_val *modulus = NULL, *residue = NULL;
  isl_set_dim_residue_class_val(distances, depth, &modulus, &residue);
  residue = isl_val_sub(residue, distance);
  int keeps = isl_set_is_empty(distances) == isl_bool_true ||
              (isl_val_is_divisible_by(modulus, stride) == isl_bool_true &&
               isl_val_is_divisible_by(residue, stride) == isl_bool_true);
  isl_set_free(distances);
  isl_val_free(modulus);
  isl_val_free(residue);
  return keeps;
}

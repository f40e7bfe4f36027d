// Asks isl what Hedra does, about a few typical nests, so that GCC learns which of isl's branches and calls are common.

#include <stdint.h>
#include <stdlib.h>

#include <isl/aff.h>
#include <isl/ast_build.h>
#include <isl/flow.h>
#include <isl/ilp.h>
#include <isl/map.h>
#include <isl/schedule.h>
#include <isl/schedule_node.h>
#include <isl/set.h>
#include <isl/union_map.h>
#include <isl/union_set.h>
#include <isl/val.h>

// What the crate defines in Rust.
int hedra_meter(isl_ctx *ctx, size_t numbers) { return 0; }
void hedra_syntax_error(int column, const char *message) { abort(); }
int isl_mp_int_gcd(void *left, void *right, void *result);
void hedra_metered_gcd(void *result, void *left, void *right) { isl_mp_int_gcd(left, right, result); }

struct Memo *hedra_memo_alloc(uint32_t bytes);
void hedra_ctx_set_memo(isl_ctx *ctx, struct Memo *memo);

#define SIZES "[n, m, p, q] -> "

static const char LIMITS[] =
    SIZES "{ : 0 < n, m <= 2147483647 and -2147483648 <= p <= 9223372036854775807 and q >= m }";

// `order` is the source's, and `tiles` gives the statements new coordinates, in whose order they then run.
static const struct Nest {
  const char *domain, *reads, *writes, *order, *tiles;
} NESTS[] = {
    {SIZES "{ Z[i, j] : 0 <= i < n and 0 <= j < m; S[i, j, k] : 0 <= i < n and 0 <= j < m and 0 <= k < p }",
     SIZES "{ S[i, j, k] -> A[i, k]; S[i, j, k] -> B[k, j]; S[i, j, k] -> C[i, j] }",
     SIZES "{ Z[i, j] -> C[i, j]; S[i, j, k] -> C[i, j] }",
     SIZES "{ Z[i, j] -> [i, j, 0, 0]; S[i, j, k] -> [i, j, 1, k] }",
     SIZES "{ Z[i, j] -> Z[a, 0, b, 0, r, c] : j = 8a + c and i = 6b + r and 0 <= c < 8 and 0 <= r < 6;"
           "  S[i, j, k] -> S[a, t, b, s, r, c] : j = 8a + c and i = 6b + r and k = 256t + s - 1 and 0 <= c < 8 and"
           "  0 <= r < 6 and 0 < s <= 256 }"},
    {SIZES "{ S[i, j, k] : 0 <= k < i < n and 0 <= j < m; D[i, j] : 0 <= i < n and 0 <= j < m }",
     SIZES "{ S[i, j, k] -> A[i, k]; S[i, j, k] -> B[k, j]; S[i, j, k] -> B[i, j]; D[i, j] -> B[i, j] }",
     SIZES "{ S[i, j, k] -> B[i, j]; D[i, j] -> B[i, j] }",
     SIZES "{ S[i, j, k] -> [i, j, 0, k]; D[i, j] -> [i, j, 1, 0] }",
     SIZES "{ S[i, j, k] -> S[a, b, k, 1, r, c] : j = 64a + c and i = 4b + r and 0 <= c < 64 and 0 <= r < 4;"
           "  D[i, j] -> D[a, b, i, 0, r, c] : j = 64a + c and i = 4b + r and 0 <= c < 64 and 0 <= r < 4 }"},
    {SIZES "{ U[t, i, j] : 0 <= t < p and 0 < i < n and 0 < j < m;"
           "  V[t, i, j] : 0 <= t < p and 0 < i < n and 0 < j < m }",
     SIZES "{ U[t, i, j] -> A[i - 1, j]; U[t, i, j] -> A[i + 1, j];"
           "  U[t, i, j] -> A[i, j + 1]; V[t, i, j] -> B[i, j - 1] }",
     SIZES "{ U[t, i, j] -> B[i, j]; V[t, i, j] -> A[i, j] }",
     SIZES "{ U[t, i, j] -> [t, 0, i, j]; V[t, i, j] -> [t, 1, i, j] }",
     SIZES
     "{ U[t, i, j] -> U[a, b, s, 0, r, j] : t = 16a + s and 2t + i = 32b + r and 0 <= s < 16 and 0 <= r < 32;"
     "  V[t, i, j] -> V[a, b, s, 1, r, j] : t = 16a + s and 2t + i + 1 = 32b + r and 0 <= s < 16 and 0 <= r < 32 }"},
    {SIZES "{ S[y, x, k] : 0 <= y < n and 0 <= x < m and -p <= k <= p; W[y, x] : 0 <= y < n and 0 <= x < m }",
     SIZES "{ S[y, x, k] -> A[y, min(max(x + k, 0), q)]; S[y, x, k] -> T[]; W[y, x] -> T[] }",
     SIZES "{ S[y, x, k] -> T[]; W[y, x] -> B[floor(y / 2), x] }",
     SIZES "{ S[y, x, k] -> [y, x, 0, k]; W[y, x] -> [y, x, 1, 0] }",
     SIZES "{ S[y, x, k] -> S[y, a, c, 0, k, 0] : x = 32a + c and 0 <= c < 32;"
           "  W[y, x] -> W[y, a, c, 1, 0, 0] : x = 32a + c and 0 <= c < 32 }"},
};

#define copy(object)                                                                                                   \
  _Generic(object,                                                                                                     \
      isl_set *: isl_set_copy,                                                                                         \
      isl_map *: isl_map_copy,                                                                                         \
      isl_pw_aff *: isl_pw_aff_copy,                                                                                   \
      isl_union_set *: isl_union_set_copy,                                                                             \
      isl_union_map *: isl_union_map_copy)(object)

// As in building a model: extents, overflow and the checks that follow from them.
static isl_stat model_access(isl_map *access, void *limits) {
  isl_set *elements = isl_set_coalesce(isl_map_range(copy(access)));
  isl_set *invalid = isl_set_empty(isl_set_get_space(limits));
  for (int i = 0; i < isl_set_dim(elements, isl_dim_set); i++) {
    isl_pw_aff *first = isl_set_dim_min(copy(elements), i), *last = isl_set_dim_max(copy(elements), i);
    isl_pw_aff *far =
        isl_pw_aff_scale_val(isl_pw_aff_add(copy(first), copy(last)), isl_val_int_from_si(isl_map_get_ctx(access), 8));
    invalid = isl_set_coalesce(isl_set_union(invalid, isl_pw_aff_lt_set(far, last)));
    isl_set_free(isl_set_gist_params(isl_set_complement(copy(invalid)), isl_set_copy(limits)));
    isl_pw_aff_free(isl_pw_aff_gist_params(first, isl_set_copy(limits)));
    isl_val_free(isl_set_dim_max_val(isl_set_fix_si(copy(elements), isl_dim_param, 0, 1000), i));
  }
  isl_set_is_subset(limits, invalid);
  isl_set_free(invalid);
  isl_set_free(isl_set_params(elements));
  if (isl_map_is_single_valued(access))
    isl_map_free(isl_map_from_pw_multi_aff(isl_pw_multi_aff_from_map(copy(access))));
  isl_map_free(isl_map_gist_params(access, isl_set_copy(limits)));
  return isl_stat_ok;
}

// One band for each dimension of time.
static isl_schedule *schedule_of(isl_union_set *domain, isl_union_map *times) {
  isl_multi_union_pw_aff *band = isl_multi_union_pw_aff_from_union_map(times);
  int depth = isl_multi_union_pw_aff_size(band);
  isl_schedule *schedule = isl_schedule_insert_partial_schedule(isl_schedule_from_domain(domain), band);
  isl_schedule_node *node = isl_schedule_node_child(isl_schedule_get_root(schedule), 0);
  while (--depth > 0)
    node = isl_schedule_node_band_split(node, depth);
  isl_schedule_free(schedule);
  schedule = isl_schedule_node_get_schedule(node);
  isl_schedule_node_free(node);
  return schedule;
}

static isl_stat add_own_order(isl_set *instances, void *order) {
  isl_map *own = isl_map_reset_tuple_id(isl_set_identity(isl_set_universe(isl_set_get_space(instances))), isl_dim_out);
  isl_set_free(instances);
  *(isl_union_map **)order = isl_union_map_add_map(*(isl_union_map **)order, own);
  return isl_stat_ok;
}

static isl_union_map *flow(isl_union_map *sinks, isl_union_map *sources, isl_schedule *schedule) {
  isl_union_access_info *question = isl_union_access_info_from_sink(copy(sinks));
  question = isl_union_access_info_set_must_source(question, copy(sources));
  isl_union_flow *answer =
      isl_union_access_info_compute_flow(isl_union_access_info_set_schedule(question, isl_schedule_copy(schedule)));
  isl_union_map *dependences = isl_union_flow_get_may_dependence(answer);
  isl_union_flow_free(answer);
  return isl_union_map_coalesce(dependences);
}

// Nothing is freed that would only be freed at the end. Says whether isl got that far.
static int optimize(isl_ctx *ctx, const struct Nest *nest) {
  isl_set *limits = isl_set_read_from_str(ctx, LIMITS);
  isl_union_set *domain = isl_union_set_read_from_str(ctx, nest->domain);
  isl_union_map *reads = isl_union_map_intersect_domain(isl_union_map_read_from_str(ctx, nest->reads), copy(domain));
  isl_union_map *writes = isl_union_map_intersect_domain(isl_union_map_read_from_str(ctx, nest->writes), copy(domain));
  isl_union_map_foreach_map(isl_union_map_union(copy(reads), copy(writes)), model_access, limits);

  isl_schedule *source = schedule_of(copy(domain), isl_union_map_read_from_str(ctx, nest->order));
  isl_union_map *dependences = isl_union_map_union(flow(reads, writes, source), flow(writes, writes, source));
  isl_schedule_constraints *constraints = isl_schedule_constraints_on_domain(copy(domain));
  constraints = isl_schedule_constraints_set_validity(constraints, copy(dependences));
  isl_schedule_constraints_compute_schedule(isl_schedule_constraints_set_proximity(constraints, copy(dependences)));

  isl_union_map *tiles = isl_union_map_read_from_str(ctx, nest->tiles);
  isl_union_set *tiled = isl_union_set_apply(domain, copy(tiles));
  isl_union_map *times = isl_union_map_empty_ctx(ctx);
  isl_union_set_foreach_set(tiled, add_own_order, &times);
  isl_schedule *schedule = schedule_of(tiled, copy(times));
  dependences = isl_union_map_apply_range(isl_union_map_apply_domain(dependences, copy(tiles)), copy(tiles));
  isl_multi_union_pw_aff *band = isl_multi_union_pw_aff_from_union_map(times);
  isl_union_map *forward = isl_union_map_lex_lt_at_multi_union_pw_aff(copy(dependences), band);
  isl_union_map_is_empty(isl_union_map_subtract(dependences, forward));
  flow(isl_union_map_apply_domain(reads, copy(tiles)), isl_union_map_apply_domain(writes, tiles), schedule);
  return isl_ast_build_node_from_schedule(isl_ast_build_alloc(ctx), schedule) != NULL;
}

int main(void) {
  struct Memo *memo = hedra_memo_alloc(64 << 20);
  for (size_t i = 0; i < sizeof NESTS / sizeof *NESTS; i++) {
    isl_ctx *ctx = isl_ctx_alloc();
    isl_ctx_set_max_operations(ctx, 1000000000);
    hedra_ctx_set_memo(ctx, memo);
    if (!optimize(ctx, &NESTS[i]))
      return 1;
  }
  return 0;
}

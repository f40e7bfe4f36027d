// The operations that go through the memo. `build/patches.rs` renames isl's own from NAME to plain_NAME.
//
// Operands whose spaces do not fit, and those that are quicker to answer than to look up, go straight to isl.

#include "memo.h"

#include <isl_space_private.h>

typedef isl_basic_map *Tidy(isl_basic_map *);
typedef isl_map *Binary(isl_map *, isl_map *);
typedef isl_bool Test(isl_map *, isl_map *);
typedef isl_map *Order(isl_multi_pw_aff *, isl_multi_pw_aff *, isl_space *);

Tidy plain_isl_basic_map_simplify, plain_isl_basic_map_remove_redundancies, plain_isl_basic_map_detect_equalities,
    plain_isl_basic_map_implicit_equalities;
Binary plain_isl_map_intersect, plain_isl_map_subtract, plain_isl_map_gist, plain_isl_map_intersect_params,
    plain_isl_map_gist_params, plain_isl_map_intersect_domain, plain_isl_map_intersect_range, plain_isl_map_apply_range,
    plain_isl_map_range_product;
Test plain_isl_map_plain_is_equal, plain_isl_map_is_subset, plain_isl_map_is_disjoint;
isl_bool plain_isl_basic_map_is_empty(isl_basic_map *);
isl_basic_map *plain_isl_basic_map_gist(isl_basic_map *, isl_basic_map *);
isl_map *plain_isl_map_coalesce(isl_map *);
isl_map *plain_isl_map_project_out(isl_map *, enum isl_dim_type, unsigned, unsigned);
isl_map *plain_isl_map_partial_lexmax(isl_map *, isl_set *, isl_set **);
isl_basic_map *plain_isl_basic_map_from_multi_aff2(isl_multi_aff *, int);
isl_set *plain_pw_aff_gte_set(isl_pw_aff *, isl_pw_aff *, int, int);
isl_map *plain_isl_multi_pw_aff_order_map(isl_multi_pw_aff *, isl_multi_pw_aff *, Order *);

static int is_worth_asking_piece(isl_basic_map *piece) {
  return piece && piece->ctx->memo && piece->n_eq + piece->n_ineq > 1 && !ISL_F_ISSET(piece, ISL_BASIC_MAP_EMPTY);
}

static int is_worth_asking(isl_map *map) {
  return map && map->ctx->memo && (map->n > 1 || (map->n == 1 && map->p[0]->n_eq + map->p[0]->n_ineq > 0));
}

static isl_basic_map *remember_piece(struct Question *question, isl_basic_map *result) {
  if (result && open_answer(question)) {
    put_piece(question->tape, result);
    close_answer(question);
  }
  return result;
}

static isl_map *remember_map(struct Question *question, isl_map *result) {
  if (result && open_answer(question)) {
    put_map(question->tape, result);
    close_answer(question);
  }
  return result;
}

static isl_bool remember_truth(struct Question *question, isl_bool result) {
  if (result >= 0 && open_answer(question)) {
    put_int(question->tape, result);
    close_answer(question);
  }
  return result;
}

static struct Question ask_about_piece(void *operation, isl_basic_map *piece) {
  struct Question question = ask(piece->ctx, operation);
  put_piece(question.tape, piece);
  return question;
}

static struct Question ask_about(void *operation, isl_map *map, isl_map *other) {
  struct Question question = ask(map->ctx, operation);
  put_map(question.tape, map);
  if (other)
    put_map(question.tape, other);
  return question;
}

// `plain` has little to do if the piece has the flag `done`.
static isl_basic_map *tidy(Tidy *plain, isl_basic_map *piece, unsigned done) {
  if (!is_worth_asking_piece(piece) || ISL_F_ISSET(piece, done))
    return plain(piece);
  struct Question question = ask_about_piece(plain, piece);
  const char *answer = recall(&question);
  return answer ? get_piece_into(&answer, piece) : remember_piece(&question, plain(piece));
}

isl_basic_map *isl_basic_map_simplify(isl_basic_map *piece) { return tidy(plain_isl_basic_map_simplify, piece, 0); }

isl_basic_map *isl_basic_map_remove_redundancies(isl_basic_map *piece) {
  return tidy(plain_isl_basic_map_remove_redundancies, piece, ISL_BASIC_MAP_NO_REDUNDANT);
}

isl_basic_map *isl_basic_map_detect_equalities(isl_basic_map *piece) {
  return tidy(plain_isl_basic_map_detect_equalities, piece, ISL_BASIC_MAP_ALL_EQUALITIES);
}

isl_basic_map *isl_basic_map_implicit_equalities(isl_basic_map *piece) {
  return tidy(plain_isl_basic_map_implicit_equalities, piece, ISL_BASIC_MAP_NO_IMPLICIT);
}

isl_bool isl_basic_map_is_empty(isl_basic_map *piece) {
  if (!is_worth_asking_piece(piece))
    return plain_isl_basic_map_is_empty(piece);
  struct Question question = ask_about_piece(plain_isl_basic_map_is_empty, piece);
  const char *answer = recall(&question);
  if (!answer)
    return remember_truth(&question, plain_isl_basic_map_is_empty(piece));
  isl_bool is_empty = get_int(&answer);
  // Callers look for this flag afterwards.
  if (is_empty)
    ISL_F_SET(piece, ISL_BASIC_MAP_EMPTY);
  return is_empty;
}

isl_basic_map *isl_basic_map_gist(isl_basic_map *piece, isl_basic_map *context) {
  if (!is_worth_asking_piece(context) || !piece || isl_basic_map_plain_is_universe(piece))
    return plain_isl_basic_map_gist(piece, context);
  struct Question question = ask_about_piece(plain_isl_basic_map_gist, piece);
  put_piece(question.tape, context);
  const char *answer = recall(&question);
  if (!answer)
    return remember_piece(&question, plain_isl_basic_map_gist(piece, context));
  isl_basic_map_free(context);
  return get_piece_into(&answer, piece);
}

// Replaces one or two operands by the map in an answer.
static isl_map *answered(const char **answer, isl_space *space, isl_map *map, isl_map *other) {
  isl_map_free(map);
  isl_map_free(other);
  return get_map(answer, space);
}

isl_map *isl_map_coalesce(isl_map *map) {
  if (!is_worth_asking(map) || map->n == 1)
    return plain_isl_map_coalesce(map);
  struct Question question = ask_about(plain_isl_map_coalesce, map, NULL);
  const char *answer = recall(&question);
  return answer ? answered(&answer, isl_map_get_space(map), map, NULL)
                : remember_map(&question, plain_isl_map_coalesce(map));
}

isl_map *isl_map_project_out(isl_map *map, enum isl_dim_type type, unsigned first, unsigned count) {
  if (!is_worth_asking(map) || count == 0)
    return plain_isl_map_project_out(map, type, first, count);
  struct Question question = ask_about(plain_isl_map_project_out, map, NULL);
  put_bytes(question.tape, (unsigned[]){type, first, count}, 3 * sizeof(unsigned));
  const char *answer = recall(&question);
  return answer ? answered(&answer, isl_space_drop_dims(isl_map_get_space(map), type, first, count), map, NULL)
                : remember_map(&question, plain_isl_map_project_out(map, type, first, count));
}

// How the spaces of two operands fit together.
enum Fit { SAME, PARAMETERS, DOMAIN, RANGE, CHAIN, SAME_DOMAIN };

static isl_bool have_fitting_tuples(enum Fit fit, isl_space *left, isl_space *right) {
  switch (fit) {
  case SAME:
    return isl_space_has_equal_tuples(left, right);
  case PARAMETERS:
    return isl_space_is_params(right);
  case DOMAIN:
    return isl_space_tuple_is_equal(left, isl_dim_in, right, isl_dim_set);
  case RANGE:
    return isl_space_tuple_is_equal(left, isl_dim_out, right, isl_dim_set);
  case CHAIN:
    return isl_space_tuple_is_equal(left, isl_dim_out, right, isl_dim_in);
  default:
    return isl_space_tuple_is_equal(left, isl_dim_in, right, isl_dim_in);
  }
}

static isl_space *space_of_result(enum Fit fit, isl_space *left, isl_space *right) {
  switch (fit) {
  case DOMAIN:
    return isl_space_copy_ids_if_unset(isl_space_copy(left), isl_dim_in, right, isl_dim_set);
  case CHAIN:
    return isl_space_join(isl_space_copy(left), isl_space_copy(right));
  case SAME_DOMAIN:
    return isl_space_range_product(isl_space_copy(left), isl_space_copy(right));
  default:
    return isl_space_copy(left);
  }
}

static int are_worth_asking(enum Fit fit, isl_map *left, isl_map *right) {
  return is_worth_asking(left) && is_worth_asking(right) && have_fitting_tuples(fit, left->dim, right->dim) > 0;
}

static isl_map *combine(Binary *plain, enum Fit fit, isl_map *left, isl_map *right) {
  if (!are_worth_asking(fit, left, right) || isl_map_align_params_bin(&left, &right) < 0)
    return plain(left, right);
  struct Question question = ask_about(plain, left, right);
  const char *answer = recall(&question);
  return answer ? answered(&answer, space_of_result(fit, left->dim, right->dim), left, right)
                : remember_map(&question, plain(left, right));
}

#define COMBINATION(NAME, FIT)                                                                                         \
  isl_map *NAME(isl_map *left, isl_map *right) { return combine(plain_##NAME, FIT, left, right); }

COMBINATION(isl_map_intersect, SAME)
COMBINATION(isl_map_subtract, SAME)
COMBINATION(isl_map_gist, SAME)
COMBINATION(isl_map_intersect_params, PARAMETERS)
COMBINATION(isl_map_gist_params, PARAMETERS)
COMBINATION(isl_map_intersect_domain, DOMAIN)
COMBINATION(isl_map_intersect_range, RANGE)
COMBINATION(isl_map_apply_range, CHAIN)
COMBINATION(isl_map_range_product, SAME_DOMAIN)

static isl_bool test(Test *plain, isl_map *left, isl_map *right) {
  if (left == right || !are_worth_asking(SAME, left, right) || isl_map_has_equal_params(left, right) <= 0)
    return plain(left, right);
  struct Question question = ask_about(plain, left, right);
  const char *answer = recall(&question);
  return answer ? get_int(&answer) : remember_truth(&question, plain(left, right));
}

#define TEST(NAME)                                                                                                     \
  isl_bool NAME(isl_map *left, isl_map *right) { return test(plain_##NAME, left, right); }

TEST(isl_map_plain_is_equal)
TEST(isl_map_is_subset)
TEST(isl_map_is_disjoint)

// `rest` is set to the part of `domain` that has no maximum.
isl_map *isl_map_partial_lexmax(isl_map *map, isl_set *domain, isl_set **rest) {
  if (!rest || !are_worth_asking(DOMAIN, map, domain) || isl_map_has_equal_params(map, domain) <= 0)
    return plain_isl_map_partial_lexmax(map, domain, rest);
  struct Question question = ask_about(plain_isl_map_partial_lexmax, map, domain);
  const char *answer = recall(&question);
  if (answer) {
    isl_map *maximum = answered(&answer, isl_map_get_space(map), map, NULL);
    *rest = answered(&answer, maximum ? isl_set_get_space(domain) : NULL, domain, NULL);
    return *rest ? maximum : isl_map_free(maximum);
  }
  isl_map *maximum = plain_isl_map_partial_lexmax(map, domain, rest);
  if (maximum && *rest && open_answer(&question)) {
    put_map(question.tape, maximum);
    put_map(question.tape, *rest);
    close_answer(&question);
  }
  return maximum;
}

isl_basic_map *isl_basic_map_from_multi_aff2(isl_multi_aff *function, int is_rational) {
  if (!function || !function->space->ctx->memo || function->n == 0)
    return plain_isl_basic_map_from_multi_aff2(function, is_rational);
  struct Question question = ask(function->space->ctx, plain_isl_basic_map_from_multi_aff2);
  put_int(question.tape, is_rational);
  put_int(question.tape, function->n);
  for (int i = 0; i < function->n; i++)
    put_aff(question.tape, function->u.p[i]);
  const char *answer = recall(&question);
  if (!answer)
    return remember_piece(&question, plain_isl_basic_map_from_multi_aff2(function, is_rational));
  isl_space *space = isl_multi_aff_get_space(function);
  isl_multi_aff_free(function);
  return get_piece(&answer, space);
}

// Where `left` is at least `right`, above it, or equal to it.
isl_set *pw_aff_gte_set(isl_pw_aff *left, isl_pw_aff *right, int is_strict, int is_equal) {
  if (!left || !right || !left->dim->ctx->memo || isl_space_is_equal(left->dim, right->dim) <= 0)
    return plain_pw_aff_gte_set(left, right, is_strict, is_equal);
  struct Question question = ask(left->dim->ctx, plain_pw_aff_gte_set);
  put_bytes(question.tape, (int[]){is_strict, is_equal}, 2 * sizeof(int));
  put_pw_aff(question.tape, left);
  put_pw_aff(question.tape, right);
  const char *answer = recall(&question);
  if (!answer)
    return remember_map(&question, plain_pw_aff_gte_set(left, right, is_strict, is_equal));
  isl_space *space = isl_pw_aff_get_domain_space(left);
  isl_pw_aff_free(left);
  isl_pw_aff_free(right);
  return get_map(&answer, space);
}

// The pairs of points whose values are in some lexicographic order.
isl_map *isl_multi_pw_aff_order_map(isl_multi_pw_aff *left, isl_multi_pw_aff *right, Order *order) {
  if (!left || !right || !left->space->ctx->memo || left->n == 0 ||
      isl_space_has_equal_params(left->space, right->space) <= 0 ||
      isl_space_tuple_is_equal(left->space, isl_dim_out, right->space, isl_dim_out) <= 0)
    return plain_isl_multi_pw_aff_order_map(left, right, order);
  struct Question question = ask(left->space->ctx, order);
  put_int(question.tape, left->n);
  for (int i = 0; i < left->n; i++) {
    put_pw_aff(question.tape, left->u.p[i]);
    put_pw_aff(question.tape, right->u.p[i]);
  }
  const char *answer = recall(&question);
  if (!answer)
    return remember_map(&question, plain_isl_multi_pw_aff_order_map(left, right, order));
  isl_space *space = isl_space_map_from_domain_and_range(isl_multi_pw_aff_get_domain_space(left),
                                                         isl_multi_pw_aff_get_domain_space(right));
  isl_multi_pw_aff_free(left);
  isl_multi_pw_aff_free(right);
  return get_map(&answer, space);
}

// Maps and functions without their names, as bytes. Most coefficients take one byte each.

#include "memo.h"

#include <isl_local_space_private.h>
#include <isl_mat_private.h>
#include <isl_seq.h>
#include <isl_space_private.h>
#include <isl_vec_private.h>

// Stands for a number that is written in full after its row.
enum { LONG = -128 };

struct Shape {
  unsigned flags, n_eq, n_ineq, n_div;
};

static int has_room(struct Tape *tape, size_t bytes) {
  tape->is_full |= (size_t)(tape->end - tape->top) < bytes;
  return !tape->is_full;
}

void put_bytes(struct Tape *tape, const void *bytes, size_t count) {
  if (has_room(tape, count))
    tape->top = (char *)memcpy(tape->top, bytes, count) + count;
}

static void get_bytes(const char **from, void *bytes, size_t count) {
  memcpy(bytes, *from, count);
  *from += count;
}

void put_int(struct Tape *tape, int value) { put_bytes(tape, &value, sizeof value); }

int get_int(const char **from) {
  int value;
  get_bytes(from, &value, sizeof value);
  return value;
}

static void put_long(struct Tape *tape, isl_int number) {
  isl_sioimath_scratchspace_t scratch;
  mp_int big = isl_sioimath_bigarg_src(*number, &scratch);
  put_int(tape, big->sign == MP_NEG ? -(int)big->used : (int)big->used);
  put_bytes(tape, big->digits, big->used * sizeof *big->digits);
}

static void get_long(const char **from, isl_int number) {
  int count = get_int(from);
  mp_digit digits[abs(count)];
  get_bytes(from, digits, sizeof digits);
  mpz_t big = {.digits = digits, .alloc = abs(count), .used = abs(count), .sign = count < 0 ? MP_NEG : MP_ZPOS};
  isl_sioimath_set(number, isl_sioimath_encode_big(&big));
  isl_sioimath_try_demote(number);
}

// Has no bit outside `SHORT_BITS` just if the number is held as a small one, from -64 to 63.
static uint64_t biased(isl_sioimath number) { return number + ((uint64_t)64 << 32) - 1; }
static const uint64_t SHORT_BITS = (uint64_t)127 << 32;

static inline void put_row(struct Tape *tape, isl_int *row, unsigned length) {
  if (!has_room(tape, length))
    return;
  signed char *restrict bytes = (signed char *)tape->top;
  uint64_t bits = 0;
  tape->top += length;
  for (unsigned i = 0; i < length; i++) {
    bytes[i] = SMALL(*row[i]);
    bits |= biased(*row[i]);
  }
  for (unsigned i = 0; bits & ~SHORT_BITS && i < length; i++)
    if (biased(*row[i]) & ~SHORT_BITS) {
      bytes[i] = LONG;
      put_long(tape, row[i]);
    }
}

// isl expects zeros in the `spare` columns that it keeps for further local variables.
static void get_row(const char **from, isl_int *row, unsigned length, unsigned spare) {
  const signed char *bytes = (const signed char *)*from;
  *from += length;
  for (unsigned i = 0; i < length; i++)
    if (bytes[i] == LONG)
      get_long(from, row[i]);
    else
      quick_set(row[i], isl_sioimath_encode_small(bytes[i]));
  isl_seq_clr(row + length, spare);
}

static unsigned row_length(isl_basic_map *piece) {
  return 1 + piece->dim->nparam + piece->dim->n_in + piece->dim->n_out + piece->n_div;
}

static void put_constraints(struct Tape *tape, isl_basic_map *piece) {
  unsigned length = row_length(piece);
  put_bytes(tape, &(struct Shape){piece->flags, piece->n_eq, piece->n_ineq, piece->n_div}, sizeof(struct Shape));
  for (unsigned i = 0; i < piece->n_eq; i++)
    put_row(tape, piece->eq[i], length);
  for (unsigned i = 0; i < piece->n_ineq; i++)
    put_row(tape, piece->ineq[i], length);
  for (unsigned i = 0; i < piece->n_div; i++)
    put_row(tape, piece->div[i], 1 + length);
}

// `piece` has room for them, and is not shared.
static isl_basic_map *get_constraints(const char **from, struct Shape shape, isl_basic_map *piece) {
  // Equalities and inequalities share one list of rows.
  if (piece->eq > piece->ineq + piece->c_size - shape.n_eq)
    piece->eq = piece->ineq + piece->c_size - shape.n_eq;
  if (piece->eq < piece->ineq + shape.n_ineq)
    piece->eq = piece->ineq + shape.n_ineq;
  piece->flags = shape.flags;
  piece->n_eq = shape.n_eq;
  piece->n_ineq = shape.n_ineq;
  piece->n_div = shape.n_div;
  unsigned length = row_length(piece), spare = piece->extra - piece->n_div;
  for (unsigned i = 0; i < piece->n_eq; i++)
    get_row(from, piece->eq[i], length, spare);
  for (unsigned i = 0; i < piece->n_ineq; i++)
    get_row(from, piece->ineq[i], length, spare);
  for (unsigned i = 0; i < piece->n_div; i++)
    get_row(from, piece->div[i], 1 + length, spare);
  return piece;
}

static struct Shape get_shape(const char **from) {
  struct Shape shape;
  get_bytes(from, &shape, sizeof shape);
  return shape;
}

static isl_basic_map *new_piece(const char **from, struct Shape shape, isl_space *space) {
  isl_basic_map *piece = isl_basic_map_alloc_space(space, shape.n_div, shape.n_eq, shape.n_ineq);
  return piece ? get_constraints(from, shape, piece) : NULL;
}

static void put_dimensions(struct Tape *tape, isl_space *space) {
  unsigned counts[] = {space->nparam, space->n_in, space->n_out};
  put_bytes(tape, counts, sizeof counts);
}

static void skip_dimensions(const char **from) { *from += 3 * sizeof(unsigned); }

void put_piece(struct Tape *tape, isl_basic_map *piece) {
  put_dimensions(tape, piece->dim);
  put_constraints(tape, piece);
}

isl_basic_map *get_piece(const char **from, isl_space *space) {
  skip_dimensions(from);
  return new_piece(from, get_shape(from), space);
}

isl_basic_map *get_piece_into(const char **from, isl_basic_map *old) {
  skip_dimensions(from);
  struct Shape shape = get_shape(from);
  if (old->ref == 1 && old->c_size >= shape.n_eq + shape.n_ineq && old->extra >= shape.n_div)
    return get_constraints(from, shape, old);
  isl_basic_map *piece = new_piece(from, shape, isl_space_copy(old->dim));
  isl_basic_map_free(old);
  return piece;
}

void put_map(struct Tape *tape, isl_map *map) {
  put_dimensions(tape, map->dim);
  put_int(tape, map->n);
  put_int(tape, map->flags);
  for (int i = 0; i < map->n; i++)
    put_constraints(tape, map->p[i]);
}

isl_map *get_map(const char **from, isl_space *space) {
  skip_dimensions(from);
  int count = get_int(from), flags = get_int(from);
  isl_map *map = isl_map_alloc_space(space, count, flags);
  while (map && map->n < count) {
    isl_basic_map *piece = new_piece(from, get_shape(from), isl_space_copy(map->dim));
    if (!piece)
      return isl_map_free(map);
    map->p[map->n++] = piece;
  }
  return map;
}

void put_aff(struct Tape *tape, isl_aff *function) {
  isl_mat *divisions = function->ls->div;
  put_dimensions(tape, function->ls->dim);
  put_int(tape, divisions->n_row);
  for (unsigned i = 0; i < divisions->n_row; i++)
    put_row(tape, divisions->row[i], divisions->n_col);
  put_row(tape, function->v->el, function->v->size);
}

void put_pw_aff(struct Tape *tape, isl_pw_aff *function) {
  put_dimensions(tape, function->dim);
  put_int(tape, function->n);
  for (int i = 0; i < function->n; i++) {
    put_map(tape, function->p[i].set);
    put_aff(tape, function->p[i].aff);
  }
}

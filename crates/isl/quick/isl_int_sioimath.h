// isl's commonest operations on integers, with the case of small ones inline and all else out of the way.
//
// A small integer is a word with its value in the upper half and 1 in the lower. A long one is an even pointer.
// isl's own inline functions hold both cases, and so are too large to be inlined or to keep values in registers.

#ifndef HEDRA_INT_SIOIMATH_H
#define HEDRA_INT_SIOIMATH_H

#include_next <isl_int_sioimath.h>

#define QUICK static inline __attribute__((always_inline))
#define GENERAL static __attribute__((noinline, cold, unused))
#define ARE_SMALL(words) __builtin_expect((words) & 1, 1)
#define SMALL(word) ((int64_t)(word) >> 32)

// Defines `quick_NAME(to, a, b)`, which sets `*to` to VALUE.
#define ARITHMETIC(NAME, VALUE, GENERAL_CALL)                                                                          \
  GENERAL void general_##NAME(isl_sioimath *to, isl_sioimath a, isl_sioimath b) { GENERAL_CALL; }                      \
  QUICK void quick_##NAME(isl_sioimath *to, isl_sioimath a, isl_sioimath b) {                                          \
    int64_t value = VALUE;                                                                                             \
    if (ARE_SMALL(*to & a & b) && __builtin_expect(-INT32_MAX <= value && value <= INT32_MAX, 1))                      \
      *to = (uint64_t)value << 32 | 1;                                                                                 \
    else                                                                                                               \
      general_##NAME(to, a, b);                                                                                        \
  }

ARITHMETIC(add, SMALL(a) + SMALL(b), isl_sioimath_add(to, a, b))
ARITHMETIC(sub, SMALL(a) - SMALL(b), isl_sioimath_sub(to, a, b))
ARITHMETIC(mul, SMALL(a) * SMALL(b), isl_sioimath_mul(to, a, b))
ARITHMETIC(addmul, SMALL(*to) + SMALL(a) * SMALL(b), isl_sioimath_addmul(to, a, b))
ARITHMETIC(submul, SMALL(*to) - SMALL(a) * SMALL(b), isl_sioimath_submul(to, a, b))

GENERAL void general_set(isl_sioimath *to, isl_sioimath a) { isl_sioimath_set(to, a); }
QUICK void quick_set(isl_sioimath *to, isl_sioimath a) {
  if (ARE_SMALL(*to & a))
    *to = a;
  else
    general_set(to, a);
}

GENERAL void general_neg(isl_sioimath *to, isl_sioimath a) { isl_sioimath_neg(to, a); }
QUICK void quick_neg(isl_sioimath *to, isl_sioimath a) {
  if (ARE_SMALL(*to & a))
    *to = 2 - a;
  else
    general_neg(to, a);
}

GENERAL int general_cmp(isl_sioimath a, isl_sioimath b) { return isl_sioimath_cmp(a, b); }
QUICK int quick_cmp(isl_sioimath a, isl_sioimath b) {
  return ARE_SMALL(a & b) ? ((int64_t)a > (int64_t)b) - ((int64_t)a < (int64_t)b) : general_cmp(a, b);
}
QUICK int quick_eq(isl_sioimath a, isl_sioimath b) { return ARE_SMALL(a & b) ? a == b : general_cmp(a, b) == 0; }

#undef isl_int_add
#undef isl_int_sub
#undef isl_int_mul
#undef isl_int_addmul
#undef isl_int_submul
#undef isl_int_set
#undef isl_int_neg
#undef isl_int_sgn
#undef isl_int_cmp
#undef isl_int_eq
#undef isl_int_ne
#define isl_int_add(to, a, b) quick_add(to, *(a), *(b))
#define isl_int_sub(to, a, b) quick_sub(to, *(a), *(b))
#define isl_int_mul(to, a, b) quick_mul(to, *(a), *(b))
#define isl_int_addmul(to, a, b) quick_addmul(to, *(a), *(b))
#define isl_int_submul(to, a, b) quick_submul(to, *(a), *(b))
#define isl_int_set(to, a) quick_set(to, *(a))
#define isl_int_neg(to, a) quick_neg(to, *(a))
#define isl_int_sgn(a) quick_cmp(*(a), isl_sioimath_encode_small(0))
#define isl_int_cmp(a, b) quick_cmp(*(a), *(b))
#define isl_int_eq(a, b) quick_eq(*(a), *(b))
#define isl_int_ne(a, b) (!quick_eq(*(a), *(b)))

#endif

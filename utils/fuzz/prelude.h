// The start of each C and C++ kernel, which has defined the types `elem` and `number`.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define COUNT(a) ((a) > 0 ? (size_t)(a) : 0)
struct record { elem f0, f1, f2; };
struct row { elem *p; long length; };
struct view { elem *p; long down, across; };
struct pointers { long unused; void *A, *B; elem *x, *y; };
struct buffers { elem *p[4]; };

#ifdef __cplusplus
#define EXTERN extern "C"
#define LEAVE throw 1
#else
#define EXTERN
#define LEAVE leave()
#endif
EXTERN __attribute__((noreturn)) void leave(void);
EXTERN int note(double);
EXTERN void inspect(const void *, long);

__attribute__((noreturn, noinline)) static void fail(void) { LEAVE; }
__attribute__((noinline)) static void tell(double value) { if (note(value)) fail(); }
__attribute__((const, noinline)) static number squash(number value) { return value * value - value; }

static inline elem *in_row(const struct row *row, long k) {
  if (k < 0 || k >= row->length) fail();
  return row->p + k;
}

static inline elem *pick(const struct buffers *all, long k) {
  struct buffers copy = *all;
  copy.p[0] = copy.p[3];
  return copy.p[k & 3];
}

static inline void smooth(size_t count, elem *__restrict to, const elem *from) {
  for (size_t k = 0; k < count; k++) to[k] = (number)from[k] + (number)from[k + 1] * 2 - (number)from[k + 2];
}

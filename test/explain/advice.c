// Each remark names the real cause. With FOLLOW defined, each nest does as its remark advises, and is then optimized.

// RUN: %remarks -fopenmp | FileCheck %s --implicit-check-not=remark:
// RUN: %remarks -fopenmp -DFOLLOW -fno-math-errno > %t
// RUN: not grep 'not optimized' %t && grep -c 'loop nest optimized' %t | grep -x 17

#include <math.h>
#include <stdint.h>

#ifdef FOLLOW
#define EITHER(before, after) after
#else
#define EITHER(before, after) before
#endif
#define ARRAYS long n, double a[n][n], double b[n][n]
#define COLUMNS for (long j = 0; j < n; j++) for (long i = 0; i < n; i++)
#define SCALED_COLUMNS(by) \
  for (long j = 0; j < n; j++) { double scale = by; for (long i = 0; i < n; i++) a[i][j] += scale * b[i][j]; }

double weight(double) EITHER(, __attribute__((const)));
// CHECK: :[[@LINE+1]]:{{.*}} the call to weight at line [[@LINE+1]] may read or write any memory; {{.*}} declare it const
void call(ARRAYS) { SCALED_COLUMNS(weight(j)); }

static double twice(double x) { return 2 * x; }
// CHECK: :[[@LINE+1]]:{{.*}} the call through a pointer at line [[@LINE+1]] {{.*}}; call the function by its name
void pointer(ARRAYS, double (*f)(double)) { COLUMNS a[i][j] += EITHER(f, twice)(b[i][j]); }

// CHECK: :[[@LINE+1]]:{{.*}} the inline assembly at line [[@LINE+1]] {{.*}}; move it out of the nest
void assembly(ARRAYS) { COLUMNS { a[i][j] += b[i][j]; EITHER(__asm__ volatile("" ::: "memory"), ); } }

// CHECK: :[[@LINE+1]]:{{.*}} the prefetch at line [[@LINE+1]] is written for this order of the loops; remove it
void prefetch(ARRAYS) { COLUMNS { a[i][j] += b[i][j]; EITHER(__builtin_prefetch(&b[i + 4][j]), ); } }

// CHECK: :[[@LINE+1]]:{{.*}} the math call at line [[@LINE+1]] may set errno; compile with -fno-math-errno
void math(ARRAYS) { SCALED_COLUMNS(sqrt(b[0][j]) + exp(j)); }

void stack_array(ARRAYS) {
  EITHER(, double column[n]);
  // CHECK: :[[@LINE+1]]:{{.*}} the array of variable length at line [[@LINE+1]] {{.*}}; declare one of the largest size
  for (long j = 0; j < n; j++) { EITHER(double column[j + 1], );
    for (long i = 0; i <= j; i++) column[i] = b[i][j];
    for (long i = 0; i <= j; i++) a[i][j] += column[i];
  }
}

void shared_counter(ARRAYS) {
  long i, j, k;
  // CHECK: :[[@LINE+1]]:{{.*}} the counter of the loop at line {{.*}} is shared by all of OpenMP's threads{{.*}} `private`
#pragma omp parallel for EITHER(, private(j, k))
  for (i = 0; i < n; i++)
    for (j = 0; j < n; j++)
      for (k = 0; k < n; k++) a[i][j] += b[i][k] * b[k][j];
}

long row;
void global_counter(long n, long a[n][n], long b[n][n]) {
  EITHER(, long row);
  // CHECK: :[[@LINE+1]]:{{.*}} is a variable in memory that the nest writes; count in a local variable
  for (long j = 0; j < n; j++) for (row = 0; row < n; row++) a[row][j] += b[row][j];
}

// CHECK: :[[@LINE+1]]:{{.*}} is not known before it starts; count by a constant step
void step(ARRAYS) { for (long j = 0; j < n; j++) for (long i = 1; i < n; EITHER(i *= 2, i += 2)) a[i][j] += b[i][j]; }

// CHECK: :[[@LINE+1]]:{{.*}} the subscript at line [[@LINE+1]] is not linear in the loop counters; use only sums
void subscript(ARRAYS) { COLUMNS a[EITHER(i * i, i)][j] += b[i][j]; }

// CHECK: :[[@LINE+1]]:{{.*}} can be left early, {{.*}}; make that test before or after the nest
void early(ARRAYS) { COLUMNS { a[i][j] += b[i][j]; EITHER(if (a[i][j] < 0) return, ); } }

void base(ARRAYS, double *(*rows)[n]) {
  // CHECK: :[[@LINE+1]]:{{.*}} starts from changes inside the nest; index one array
  COLUMNS a[i][j] += EITHER(*rows[i][j], b[i][j]);
}

// CHECK: :[[@LINE+1]]:{{.*}} is made from an integer; keep it a pointer
void integer(ARRAYS) { COLUMNS a[i][j] += EITHER(*(double *)((uintptr_t)b + 8 * (i * n + j)), b[i][j]); }

// CHECK: :[[@LINE+1]]:{{.*}} is volatile or atomic; work on a plain copy
void shared(ARRAYS, EITHER(volatile, ) double scale) { COLUMNS a[i][j] += scale * b[i][j]; }

void jump(ARRAYS, int skip) {
  // CHECK: :[[@LINE+1]]:{{.*}} enters a loop in its middle; write the loop without goto
  for (long k = 0; k < n; k++) COLUMNS {
    long turn = 0;
    EITHER(if (b[i][j] > 0) goto second; first: a[i][j] += 1; second: a[i][j] *= 2; if (++turn < skip) goto first, a[i][j] += b[i][j]);
  }
}

void pragma(ARRAYS) {
  // CHECK: :[[@LINE+1]]:{{.*}} a pragma says how to compile the loop at line [[@LINE+2]]; remove it
  for (long j = 0; j < n; j++)
    EITHER(_Pragma("clang loop vectorize(disable)"), ) for (long i = 0; i < n; i++) a[i][j] += b[i][j];
}

void *malloc(unsigned long), *kept;
void allocation(ARRAYS) {
  // CHECK: :[[@LINE+1]]:{{.*}} the call to malloc {{.*}}; allocate before the nest
  COLUMNS { a[i][j] += b[i][j]; EITHER(kept = malloc(8), ); }
}

// Right code passes, and takes effect once: with tiles and packing, on threads, through row pointers, with NaNs,
// with a result in a variable, and where a check fails. Elements between the written ones are never touched.
// RUN: %compare -passes=hedra -hedra-verify-runtime && FileCheck %s < %t.out.ll
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-parallel -hedra-verify-runtime -- -fopenmp
// CHECK-COUNT-4: call {{.*}}@dprintf
#include "Inputs/arrays.h"
#include <sys/mman.h>
enum { N = 37, PITCH = 1 << 14 };
double A[N][N], B[N][N], C[N][N], *rows[N];
void kernel_product(long n, double a[][N], double b[][N], double c[][N]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j <= i; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
void kernel_rows(long n, double **m) {
  for (long j = 0; j < n; j++)
    for (long i = 1; i < n; i++)
      m[i][j] += m[i - 1][j] / 2;
}
double kernel_last(long n) {
  double last = 0;
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      last = B[i][j] += last / 4;
  return last;
}
void kernel_sparse(long n, double a[][PITCH]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < 2; i++)
      a[2 * i][j] += i + j;
}
int main() {
  FILL(double, A);
  FILL(double, B);
  A[3][3] = __builtin_nan("");
  kernel_product(N, A, B, C);
  kernel_product(5, B, B, B);
  for (volatile int i = 0; i < N; i++)
    rows[i] = C[N - 1 - i];
  kernel_rows(N, rows);
  printf("%a\n", kernel_last(N));
  SHOW(C);

  double (*spread)[PITCH] = mmap(0, 3 * sizeof *spread, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(spread + 1, sizeof *spread, PROT_NONE);
  kernel_sparse(N, spread);
  printf("%f\n", spread[2][5]);
}

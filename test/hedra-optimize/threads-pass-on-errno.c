// A root that fails on another thread sets the caller's errno. Where none fails, errno keeps its value.
// DEFINE: %{run} = %compare -passes='inferattrs,hedra' -hedra-parallel -hedra-parallel-threshold=0 -polly-num-threads=3 \
// DEFINE:   -polly-scheduling=static -pass-remarks=hedra
// RUN: %{run} -- -I%inputs -l:libgomp.so.1 2>&1 | FileCheck %s
// RUN: %{run} -polly-omp-backend=LLVM -- -I%inputs -fopenmp 2>&1 | FileCheck %s
// CHECK: run on threads

// Where errno cannot be found, the calls stay on their thread.
// RUN: %ir -I%inputs | sed 's/linux-gnu/haiku/' | hedra-opt -passes='inferattrs,hedra' -hedra-parallel -S \
// RUN:   | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN-NOT: GOMP_

#include <errno.h>
#include <math.h>
#include "sizes.h"

enum { ROWS = 300, COLUMNS = 400 };
static double in[ROWS][COLUMNS], out[ROWS][COLUMNS];

__attribute__((noinline)) void roots(int m, int n, double a[m][n], double b[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      b[i][j] = sqrt(a[i][j]);
}

KERNEL(int m, int n, int p, double *a, double *b, double *c) {
  for (int failing = 0; failing <= ROWS; failing += 25) {
    if (failing < ROWS)
      in[failing][n] = -1;
    errno = ENOENT;
    roots(ROWS, COLUMNS, in, out);
    printf("%d\n", errno);
    if (failing < ROWS)
      in[failing][n] = 0;
  }
}

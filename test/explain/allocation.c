// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

#include <stdlib.h>

void fill(long n, double **rows) {
  // CHECK: :[[@LINE+1]]:3: remark: {{.*}} the call to malloc at line [[@LINE+2]] {{.*}}; allocate before the nest
  for (long i = 0; i < n; i++) {
    rows[i] = malloc(n * sizeof(double));
    for (long j = 0; j < n; j++)
      rows[i][j] = j;
  }
}

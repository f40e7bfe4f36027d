// A nest that writes the table is no SCoP as a whole.
// RUN: %ir | %polly -hedra-row-tables -passes='print<polly-detect>' -pass-remarks-missed=polly-detect -disable-output 2>&1 | FileCheck %s

// CHECK: The base address of this array is not invariant inside the loop

void kernel(long n, double **a, double *spare) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < n; j++)
      a[i][j] += 1;
    a[n - i] = spare;
  }
}

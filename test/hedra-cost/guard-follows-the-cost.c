// A row that fits the first cache gains nothing from tiles in time, and a product of depth 1 nothing from packing.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -polly-use-llvm-names -polly-print-ast -disable-output | FileCheck %s

// CHECK: isl ast :: smooth
// CHECK: if ({{.*}}n >= {{[1-9][0-9][0-9][0-9] }}
void smooth(long steps, long n, float *a, float *b) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < n - 1; i++)
      b[i] = (a[i - 1] + a[i] + a[i + 1]) * 0.25f;
    for (long i = 1; i < n - 1; i++)
      a[i] = (b[i - 1] + b[i] + b[i + 1]) * 0.25f;
  }
}

// CHECK: isl ast :: product
// CHECK: if ({{.*}}depth >= {{([2-9]|1[0-6]) }}
void product(long m, long n, long depth, double a[m][depth], double b[depth][n], double c[m][n]) {
  for (long i = 0; i < m; i++)
    for (long k = 0; k < depth; k++)
      for (long j = 0; j < n; j++)
        c[i][j] += a[i][k] * b[k][j];
}

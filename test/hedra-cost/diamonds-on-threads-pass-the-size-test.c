// On one thread, diamond tiles need many time steps to gain. A large grid must reach the threads with few.
// REQUIRES: x86_64
// RUN: rm -f %t.json
// RUN: env HEDRA_OPTIONS='-hedra-parallel -hedra-report=%t.json' \
// RUN:   clang -g -O3 -march=znver5 -fpass-plugin=%plugin -c %s -o /dev/null
// RUN: FileCheck %s < %t.json
// CHECK: long enough to gain: steps >= {{[0-9][0-9]?}} and
void smooth(int steps, int n, double *restrict a, double *restrict b) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      b[i] = 0.25 * (a[i - 1] + a[i + 1]) + 0.5 * a[i];
    for (int i = 1; i < n - 1; i++)
      a[i] = 0.25 * (b[i - 1] + b[i + 1]) + 0.5 * b[i];
  }
}

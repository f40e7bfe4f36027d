// With k outermost, the factor is loaded in the first iteration only. The later ones read it from its temporary, so it
// must be stored there, though the first passes it on in registers.
// RUN: %compare -passes=hedra '-hedra-prefer=k i/' -polly-target-vector-register-bitwidth=256

#include <stdio.h>

__attribute__((noinline)) void kernel(int n, double (*restrict C)[48], double **W, double (*A)[48]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double factor = W[j][i];
      for (int k = 0; k < n; k++) C[i][k] = factor * A[k][j];
    }
}

int main(void) {
  static double A[48][48], B[48][48], C[48][48], *rows[48];
  for (volatile int k = 0; k < 48 * 48; k++) A[k / 48][k % 48] = B[k % 48][k / 48] = 1 + k % 29, rows[k / 48] = B[k / 48];
  kernel(37, C, rows, A);
  for (volatile int k = 0; k < 48 * 48; k += 5) printf("%a\n", C[k / 48][k % 48]);
}

// Nests that show what `-hedra-report` has to say.
#include <stdio.h>

void multiply(long n, double c[n][n], double a[n][n], double b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

void relax(long steps, long n, double grid[n][n]) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < n - 1; i++) {
      for (long j = 1; j < n - 1; j++) {
        grid[i][j] = (grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1]) / 4;
      }
    }
  }
}

void show(long n, double a[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      printf("<td>%g</td>", a[i][j]);
}

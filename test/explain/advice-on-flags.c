// A flag that keeps a nest as it is gets the blame, and not some call that the source does not have.

// RUN: %remarks | grep 'loop nest optimized'
// RUN: %remarks -frounding-math | grep 'depends on the rounding mode or may trap.*compile without -frounding-math'
// RUN: %remarks -fpseudo-probe-for-profiling | grep 'compile without -fpseudo-probe-for-profiling'
// RUN: %remarks -fsanitize=signed-integer-overflow | grep 'compile without -fsanitize'
// RUN: %remarks -fno-unroll-loops | grep 'loop nest optimized'

// RUN: %remarks -DSUM | grep 'its floating-point operations must keep their order; compile with -ffast-math'
// RUN: %remarks -DSUM -ffast-math | grep 'loop nest optimized'

double columns(long n, double a[n][n], double b[n][n]) {
  double sum = 0;
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
#ifdef SUM
      sum += a[i][j];
#else
      a[i][j] += b[i][j];
#endif
  return sum;
}

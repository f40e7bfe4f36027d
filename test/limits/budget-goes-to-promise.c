// As a module wastes its allowance, the nests that promise least go without a model first. The others keep their turn.
// DEFINE: %{remarks} = -march=x86-64-v3 --target=x86_64-linux-gnu | hedra-opt -passes=hedra -disable-output \
// DEFINE:   -pass-remarks=hedra -pass-remarks-missed=hedra
// RUN: %ir -DWASTE=0 %{remarks} 2>&1 | FileCheck %s --check-prefixes=CHECK,WALK,COPY
// RUN: %ir -DWASTE=1 %{remarks} 2>&1 | FileCheck %s --check-prefixes=CHECK,NO-WALK,COPY
// RUN: %ir -DWASTE=2 %{remarks} 2>&1 | FileCheck %s --check-prefixes=CHECK,NO-WALK,NO-COPY
// RUN: %ir -DWASTE=2 %{remarks} -hedra-module-budget=1000000 2>&1 | FileCheck %s --check-prefixes=CHECK,WALK,COPY

#define GAINS_NOTHING(name)                                    \
  void name(int n, double a[n][n]) {                           \
    for (int i = 1; i < n; i++)                                \
      for (int j = 1; j < n; j++)                              \
        a[i][j] += a[i - 1][n - j] * a[i][j - 1] * a[j][i - 1]; \
  }
#define THREE(name) GAINS_NOTHING(name##1) GAINS_NOTHING(name##2) GAINS_NOTHING(name##3)

#if WASTE >= 1
THREE(a)
#endif
#if WASTE >= 2
THREE(b) THREE(c) THREE(d) THREE(e)
#endif

// WALK: no other order of its loops is expected to be faster: tiles
// NO-WALK: the module's budget for such nests is spent; raise -hedra-module-budget
void walks_in_order(long m, long n, double a[][n], double b[][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = b[i][j] - b[i + 1][j];
}

// COPY-NEXT: loop nest optimized
// NO-COPY-NEXT: the module's budget for such nests is spent; raise -hedra-module-budget
void copies(long m, long n, float a[][m], float b[][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      a[j][i] = b[i][j];
}

// Only a counter outlives it.
// COPY-NEXT: loop nest optimized
// NO-COPY-NEXT: the module's budget for such nests is spent; raise -hedra-module-budget
long packs(long m, long n, float *restrict packed, float b[][n]) {
  long count = 0;
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++)
      packed[count++] = b[i][j];
  return count;
}

// CHECK-NEXT: loop nest optimized
void reuses(long m, long n, double a[][n], double *restrict sums) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++)
      sums[j] += a[i][j];
}

// CHECK-NEXT: loop nest optimized
void recurs(long m, long n, double a[][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 1; j < n; j++)
      a[i][j] += 0.5 * a[i][j - 1];
}

// What it stores is loaded, but a test of the data decides.
// CHECK-NEXT: loop nest optimized
void keeps_the_largest(long m, long n, float a[][n], float *restrict largest) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++)
      if (a[i][j] > largest[j])
        largest[j] = a[i][j];
}

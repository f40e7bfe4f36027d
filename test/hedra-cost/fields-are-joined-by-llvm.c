// LLVM joins the computations of neighbouring fields. A tile along i would have to load each field lane by lane.
// RUN: %ir --target=x86_64-linux-gnu | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s
// CHECK: Verdict: left as it is

#define STEP(x) ((x) * left + right)
#define FIELD(f) out[j][i][f] = STEP(STEP(STEP(STEP(STEP(u[j][i][f])))));

void fluxes(long m, long n, double out[restrict m][n][5], double u[restrict m][n][5], double s[restrict m][n]) {
  for (long j = 0; j < m; j++)
    for (long i = 1; i < n - 1; i++) {
      double left = s[j][i - 1] + 1, right = s[j][i + 1] + 1;
      FIELD(0) FIELD(1) FIELD(2) FIELD(3) FIELD(4)
    }
}

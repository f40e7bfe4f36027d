// Tools list whole plans, and then take each by its name to time it.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on > %t.ll
// DEFINE: %{cost} = hedra-opt -passes='hedra(scop(print<hedra-cost>))' -polly-use-llvm-names -disable-output %t.ll
// RUN: %{cost} -hedra-variants=3 | FileCheck %s --check-prefix=LIST
// RUN: %{cost} '-hedra-plan=j/64 k/128 i/6 j/8 [6x8 packed] k S0' | FileCheck %s --check-prefix=NAMED
// RUN: %{cost} -hedra-sizes=m=10,n=3,p=10 '-hedra-plan=i k j S0' | FileCheck %s --check-prefix=SMALL
// RUN: hedra-opt -passes='hedra(scop(hedra-optimize))' '-hedra-plan=k S7' -pass-remarks-missed=. -disable-output %t.ll 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNKNOWN
// RUN: %fails -hedra-sizes=m 2>&1 | FileCheck %s --check-prefix=BAD

void product(long m, long n, long p, double a[m][p], double b[p][n], double c[m][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// LIST:      Variant: {{.*}} j/128 k/256 i/6 j/8 [6x8 packed] k S0
// LIST-NEXT: Variant:
// LIST-NEXT: Variant: {{.*}} j/{{64 k/128|256 k/512}} i/6 j/8 [6x8 packed] k S0
// LIST-NEXT: Original:

// NAMED: Best: {{.*}} j/64 k/128 i/6 j/8 [6x8 packed] k S0
// NAMED: Verdict: optimized

// The size guard admits the given sizes, though the innermost loop is short.
// SMALL: Best: {{.*}}e{{[23]}} cycles i k j S0
// SMALL: Runs where: {{.*}}n >= 3

// UNKNOWN: it has no plan named 'k S7'
// BAD: expected a parameter's name, '=' and an integer

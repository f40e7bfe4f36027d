// For AMD Zen, the scheduler that follows register allocation runs on the user's function and not on the private one.
// Whoever bisects LLVM's passes sees all of them.
// DEFINE: %{cc} = clang -O3 --target=x86_64-linux-gnu -march=znver3 -fpass-plugin=%plugin -S %s -o /dev/null
// RUN: %{cc} -mllvm -print-changed=quiet -mllvm -filter-passes=post-RA-sched 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='on product.hedra'
// RUN: %{cc} -mllvm -opt-bisect-limit=1000000 2>&1 | FileCheck %s --check-prefix=BISECT

// CHECK: (post-RA-sched) on product ***
// BISECT: post-RA-sched on function (product.hedra.1)

void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

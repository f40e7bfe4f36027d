// LLVM vectorizes the row addresses of a new loop as <8 x i64>. Its x86 back end must not crash on their product.
// RUN: clang -O3 -march=icelake-server -fpass-plugin=%plugin -Rpass=hedra -c %s -o /dev/null 2>&1 | FileCheck %s
// RUN: clang -O3 -march=emeraldrapids -fpass-plugin=%plugin -Rpass=hedra -c %s -o /dev/null 2>&1 | FileCheck %s
// RUN: clang -O3 -march=x86-64-v4 -mavx512ifma -mtune=sapphirerapids -fpass-plugin=%plugin -c %s -o /dev/null
// REQUIRES: x86_64
// CHECK: optimized

void shift(int ld, int n, float (*from)[ld], float (*to)[ld]) {
  for (int step = 0; step < n; step++) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        __builtin_assume(0 <= n);
        to[i][j] = from[i + 2 < n ? i + 2 : n][j + 2 < n ? j + 2 : n];
      }
    from[0][0] = to[0][0];
  }
}

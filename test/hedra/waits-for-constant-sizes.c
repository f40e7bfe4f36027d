// A function that may be inlined with a constant argument is left for the late position. Each is tried once.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -debug-pass-manager -disable-output 2>&1 | grep 'polly-prepare\|InlinerPass' \
// RUN:   | FileCheck %s --implicit-check-not=polly-prepare

// CHECK: polly-prepare on general
// CHECK: InlinerPass on (caller)
// CHECK: polly-prepare on caller

long a[1000][1000];

__attribute__((noinline)) void general(long n) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j]++;
}

static void sized(long n) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[j][i]++;
}

void caller(void) {
  general(1000);
  sized(1000);
}

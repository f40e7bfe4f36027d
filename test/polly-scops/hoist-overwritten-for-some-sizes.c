// A bound that only some runs overwrite is assumed not to be.
// RUN: %ir | %polly -polly-invariant-load-hoisting -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long k, long *a) {
  for (long i = 0; i < a[0]; i++)
    a[i + k] = 0;
}

// RECORDED: /Invariant load/
// CHECK:      remark: <unknown>:0:0: Invariant load restriction:  [p_0_loaded_from_a, k] -> {  : -p_0_loaded_from_a < k <= 0 }

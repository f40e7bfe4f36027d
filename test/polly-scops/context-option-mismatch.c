// A context over other parameters is ignored, with a warning.
// RUN: %ir | %polly -polly-context='[size] -> { : size = 1 }' \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, float *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}

// RECORDED: /warning|<= n <=/
// CHECK:      warning: <unknown>:0:0: the context provided in -polly-context does not have the parameter names of the computed context. Due to this mismatch, the -polly-context option is ignored. Please provide the context in the parameter space: [n] -> {  :  }.
// CHECK:          [n] -> {  : -2147483648 <= n <= 2147483647 }
// CHECK:          [n] -> {  : -2147483648 <= n <= 2147483647 }

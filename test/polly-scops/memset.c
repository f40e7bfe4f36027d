// A memset writes a run of bytes.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, char *a) {
  for (long i = 0; i < n; i++)
    __builtin_memset(a + 100 * i, 0, m);
}

// RECORDED: /Access :=|-> MemRef/

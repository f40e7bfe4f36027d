// A call that may read anything reads every array.
// RUN: %ir | %polly -polly-allow-modref-calls -polly-stmt-granularity=bb \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

__attribute__((pure)) float peek(long);

void f(long n, float *restrict a, float *restrict b) {
  long i = 0;
  do a[i] = b[i] + peek(i);
  while (++i < n);
}

// RECORDED: /Access :=|-> MemRef/

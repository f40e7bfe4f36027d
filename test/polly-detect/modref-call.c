// A call that only reads is allowed on request.
// RUN: %ir | %polly -polly-allow-error-blocks=false -polly-allow-modref-calls -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-error-blocks=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

__attribute__((pure)) double weigh(const char *);
void f(long n, double *a, const char *s) {
  for (long i = 0; i < n; i++)
    a[i] = weigh(s + i);
}

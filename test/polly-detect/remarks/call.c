// An unknown call.
// RUN: %ir -g | %polly -polly-allow-error-blocks=false -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

double sample(void);
void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: This function call cannot be handled. Try to inline it.
    a[i] = sample();
}

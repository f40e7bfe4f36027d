// A spent budget dismisses the SCoP, with the reason.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops -polly-analysis-computeout=5 \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /remark|Invalid Scop/
// CHECK:      remark: <unknown>:0:0: SCoP begins here.
// CHECK-NEXT: remark: <unknown>:0:0: Low complexity assumption:   {  : false }
// CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: the budget of isl operations is spent.
// CHECK-NEXT: Invalid Scop!

// A domain with too many pieces dismisses the SCoP.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long p, long q, long r, long s, long t, float *a) {
  for (long i = 0; i < n; i++)
    if ((i != p) & (i != q) & (i != r) & (i != s) & (i != t)) a[i] = 0;
}

// RECORDED: /remark|Invalid Scop/
// CHECK:      remark: <unknown>:0:0: SCoP begins here.
// CHECK-NEXT: remark: <unknown>:0:0: Low complexity assumption:   {  : false }
// CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: its conditions or subscripts have too many cases.
// CHECK-NEXT: Invalid Scop!

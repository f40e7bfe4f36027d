// A check of too many arrays dismisses the SCoP.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops -polly-rtc-max-arrays-per-group=2 \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a, float *b, float *c) {
  for (long i = 0; i < n; i++)
    a[i] = b[i] + c[i];
}

// RECORDED: /No-aliasing|dismissed/
// CHECK:      remark: <unknown>:0:0: No-aliasing assumption:  {  : false }
// CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: arrays may overlap, and the check for that would be too large.

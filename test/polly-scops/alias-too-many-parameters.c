// So does a range with too many parameters.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops -polly-rtc-max-parameters=2 \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, int x, int y, float *a, float *b) {
  for (long i = 0; i < n; i++)
    a[i + x + y] = b[i];
}

// RECORDED: /No-aliasing|dismissed/
// CHECK:      remark: <unknown>:0:0: No-aliasing assumption:  {  : false }
// CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: arrays may overlap, and the check for that would be too large.

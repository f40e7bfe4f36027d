// A SCoP whose checks can never pass is dismissed.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void report(void);

void f(float *a) {
  for (long i = 0; i < 100; i++) {
    if (i == 7) report();
    a[i] = 0;
  }
}

// RECORDED: /remark|Invalid Scop/
// CHECK:      remark: <unknown>:0:0: SCoP begins here.
// CHECK-NEXT: remark: <unknown>:0:0: No-error restriction:    {  :  }
// CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: nothing runs where its run-time checks would pass.
// CHECK-NEXT: Invalid Scop!

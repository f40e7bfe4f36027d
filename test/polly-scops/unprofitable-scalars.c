// If statements that write scalars do not count, this nest has too few loops left.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops -polly-process-unprofitable=false -polly-unprofitable-scalar-accs \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

float f(long n, float *a) {
  float sum = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) a[j] = sum += a[j];
  return sum;
}

// RECORDED: /remark|Invalid Scop/
// CHECK:      remark: <unknown>:0:0: SCoP begins here.
// CHECK-NEXT: remark: <unknown>:0:0: Profitable assumption:   {  : false }
// CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: it has too few loops to gain from optimization.
// CHECK-NEXT: Invalid Scop!

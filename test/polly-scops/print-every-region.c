// -polly-print-scops lists every region on standard output, inner ones first.
// RUN: %ir | %polly -passes='polly-custom<scops>' -polly-print-scops -disable-output | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) a[j] += 1;
}

// RECORDED: /Printing|Invalid Scop|Region:/
// CHECK:      Printing analysis 'Polly - Create polyhedral description of Scops' for region: 'for.cond1 => for.inc4' in function 'f':
// CHECK-NEXT: Invalid Scop!
// CHECK-NEXT: Printing analysis 'Polly - Create polyhedral description of Scops' for region: 'for.cond => for.end6' in function 'f':
// CHECK:          Region: %for.cond---%for.end6
// CHECK:      Printing analysis 'Polly - Create polyhedral description of Scops' for region: 'entry => <Function Return>' in function 'f':
// CHECK-NEXT: Invalid Scop!

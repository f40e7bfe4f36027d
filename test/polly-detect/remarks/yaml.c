// A rejection is a record with a name and a place.
// RUN: %ir -g | %polly -passes=polly-detect -pass-remarks-output=%t.yaml -disable-output
// RUN: FileCheck %s < %t.yaml
//
// CHECK: Pass: polly-detect
// CHECK: Name: NonAffineAccess
// CHECK-NEXT: DebugLoc: {{.*}}yaml.c
// CHECK: Function: f

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i * i] = 0;
}

// A region without an exit has no place for the two versions to meet.
// RUN: %ir | %polly -passes=polly-codegen -polly-detect-full-functions -pass-remarks-missed=polly-codegen -S 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=polly.start
// CHECK: no code generated: the region starts or ends its function
void kernel(int n, float *a) {
  for (int i = 0; i < n; i++)
    a[i] = 0;
}

// This bound needs a division of 128 bits, and so a library that freestanding code may lack.
// RUN: %ir | %polly -passes=polly-codegen -S | FileCheck %s
// RUN: %ir -ffreestanding | %polly -passes=polly-codegen -S | FileCheck %s --check-prefix=BARE
// CHECK: {{div|rem}} i128
// BARE-NOT: {{div|rem}} i128
void kernel(long n, int *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; 1000000007 * j < 500000003 * i; j++)
      a[i] += j;
}

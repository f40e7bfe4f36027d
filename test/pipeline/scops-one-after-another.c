// Each SCoP is found again after the others have been lowered, though they share values and blocks.
// RUN: %compare -passes=polly-codegen -polly-only-func=kernel
// RUN: grep -c '^polly.start' %t.out.ll | FileCheck %s --match-full-lines
// CHECK: 3

#include <stdio.h>

long a[100];

long kernel(long n) {
  long sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i] = i;
  puts("first");
  for (long i = 0; i < n; i++)
    a[i] += sum;
  puts("second");
  for (long i = 1; i < n; i++)
    sum += a[i] ^= a[i - 1];
  return sum;
}

int main(void) { printf("%ld\n", kernel(100)); }

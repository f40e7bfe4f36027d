// With debug information the file says where the SCoP is.
// RUN: rm -rf %t.d && mkdir %t.d && %ir -g | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: cat %t.d/* | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// CHECK: "location": "{{.*}}export-location.c:6-7"

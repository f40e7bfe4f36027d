// The page as Chromium lays it out. Markup in names and in the source stays text.

// RUN: clang -O2 -g -c -o /dev/null -fpass-plugin=%plugin -mllvm -hedra-report=%t.html %s
// RUN: python3 %S/Inputs/inspect_page.py %t.html | FileCheck %s

// CHECK:      sections: 2
// CHECK-NEXT: foreign elements: 0
// CHECK-NEXT: links that lead to their nest: 2
// CHECK-NEXT: drawn pictures: 2
// CHECK-NEXT: drawn arrows: {{[1-9][0-9]*}}
// CHECK-NEXT: tile colours: {{[2-4]}}
// CHECK-NEXT: wider than the window: false
// CHECK-NEXT: functions in the data: {{multiply,show|show,multiply}}
// CHECK:      c[i][j] += a[i][k] * b[k][j]; // </pre></script><b>&amp;
// CHECK:      What is written of c does not overlap
// CHECK:      show, ~<i>odd</i>.c:2

void multiply(long n, double c[n][n], double a[n][n], double b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j]; // </pre></script><b>&amp;
}

#line 1 "~<i>odd</i>.c"
void show(long n, volatile double a[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = 0;
}

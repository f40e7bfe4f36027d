// Functions are chosen by regular expressions, and ignoring wins.
// RUN: %ir | %polly '-polly-only-func=^blur,^none' '-polly-ignore-func=_y$' -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Function blur_x
// CHECK-NEXT: Valid
// CHECK-NOT: Valid

void blur_x(double *a) {
  for (long i = 0; i < 100; i++)
    a[i] = 0;
}
void blur_y(double *a) {
  for (long i = 0; i < 100; i++)
    a[i] = 0;
}
void sharpen(double *a) {
  for (long i = 0; i < 100; i++)
    a[i] = 0;
}

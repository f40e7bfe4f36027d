// RUN: %ir | %polly -passes=polly-codegen -polly-codegen-emit-rtc-print -S -o %t.ll
// RUN: clang -w %t.ll -o %t && %t | FileCheck %s
// CHECK:      F: kernel R: %for.cond => %{{.*}} RTC: -1
// CHECK-NEXT: F: kernel R: %for.cond => %{{.*}} RTC: 0
int A[20];
void kernel(int *to, int *from) {
  for (int i = 0; i < 10; i++)
    to[i] = from[i];
}
int main() { kernel(A, A + 10), kernel(A, A + 1); }

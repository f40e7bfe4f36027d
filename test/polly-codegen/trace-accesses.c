// RUN: %ir | %polly -passes=polly-codegen -polly-codegen-add-debug-printing -S -o %t.ll
// RUN: clang -w %t.ll -o %t && %t | FileCheck %s --match-full-lines
// CHECK:      Load from [[#FIRST:]]: -5
// CHECK-NEXT: Store to  [[#FIRST]]: -15
// CHECK-NEXT: Load from [[#FIRST+2]]: 7
// CHECK-NEXT: Store to  [[#FIRST+2]]: 21
short A[2] = {-5, 7};
int main() {
  for (int i = 0; i < 2; i++)
    A[i] *= 3;
}

// RUN: %ir | %polly -passes=polly-codegen -polly-codegen-trace-stmts -S -o %t.ll
// RUN: clang -w %t.ll -o %t && %t | FileCheck %s --match-full-lines
// CHECK:      Stmt_for_body3(1,0)
// CHECK-NEXT: Stmt_for_body3(2,0)
// CHECK-NEXT: Stmt_for_body3(2,1)
// CHECK-NOT: Stmt
int A[3][3];
int main() {
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < i; j++)
      A[i][j] = 1;
}

// RUN: %ir | %polly -passes=polly-codegen -polly-codegen-trace-stmts -polly-codegen-trace-scalars -S -o %t.ll
// RUN: clang -w %t.ll -o %t && %t | FileCheck %s
// CHECK: Stmt_for_inc(0) %x.0=1.500000
// CHECK: Stmt_for_inc(1) %x.0=4.500000
float result;
int main() {
  float x = 1.5f;
  for (int i = 0; i < 2; i++)
    x *= 3;
  result = x;
}

// An element that only the generated code writes is compared too.
// RUN: %{export} && sed -i 's/MemRef_B\[1 + i0\]/MemRef_B[i0]/' %t.d/*.jscop
// RUN: %ir | %polly -passes=polly-import-jscop,polly-codegen -hedra-verify-runtime %{files} -o %t.bc
// RUN: clang -w %t.bc -o %t && not --crash %t 2>&1 | FileCheck %s
// CHECK: in function 'kernel': B[0] is 0 after the original code, but -7 after the generated code
int B[9];
void kernel(long n) {
  for (long i = 0; i < n; i++)
    B[i + 1] = -7;
}
int main() { kernel(8); }

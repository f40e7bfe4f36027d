// A value that is used after the loops is compared as memory is.
// RUN: %{export} && sed -i 's/MemRef_A\[i0\]/MemRef_A[0]/' %t.d/*.jscop
// RUN: %ir | %polly -passes=polly-import-jscop,polly-codegen -hedra-verify-runtime %{files} -o %t.bc
// RUN: clang -w %t.bc -o %t && not --crash %t 2>&1 | FileCheck %s
// CHECK: a value that the loops leave in a variable is 6 after the original code, but 3 after the generated code
int A[] = {1, 2, 3};
int kernel(long n) {
  int sum = 0;
  for (long i = 0; i < n; i++)
    sum += A[i];
  return sum;
}
int main() { kernel(3); }

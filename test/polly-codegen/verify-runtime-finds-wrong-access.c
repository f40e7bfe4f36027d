// An imported access that reads the transposed element is trusted, and the program finds the first difference.
// RUN: rm -rf %t.d && mkdir %t.d && %ir -g > %t.in.ll
// RUN: %polly -passes=polly-export-jscop %{files} -disable-output %t.in.ll
// RUN: sed -i 's/MemRef_A\[3i0 + i1\]/MemRef_A[3i1 + i0]/' %t.d/*.jscop
// RUN: %polly -passes=polly-import-jscop,polly-codegen -hedra-verify-runtime %{files} %t.in.ll -o %t.bc
// RUN: clang -w %t.bc -o %t && not --crash %t 2>&1 | FileCheck %s
void kernel(long n, double A[][3], double B[][3]) {
  // CHECK: hedra: {{.*}}wrong-access.c:[[#@LINE+1]]-[[#]]: in function 'kernel':
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 3; j++)
      B[i][j] += A[i][j];
  // CHECK-SAME: B[2] is 3.5 after the original code, but 7.5 after the generated code
}
int main() {
  double A[3][3] = {{1, 2, 3}, {2, 5, 6}, {7, 8, 9}}, B[3][3] = {{0, 0, 0.5}};
  kernel(3, A, B);
}

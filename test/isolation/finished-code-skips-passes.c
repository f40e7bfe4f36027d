// Register tiles need few of LLVM's passes. The user's own loops get them all, and so do plain new loops.
// RUN: clang -O3 --target=x86_64-linux-gnu -march=znver3 -fpass-plugin=%plugin -Xclang -fdebug-pass-manager -c %s -o /dev/null 2> %t
// RUN: FileCheck %s --implicit-check-not='GVNPass on product.hedra' < %t

// CHECK-DAG: Running pass: SLPVectorizerPass on product {{\(}}
// CHECK-DAG: Skipping pass: SLPVectorizerPass on product.hedra.1
// CHECK-DAG: Running pass: LoopVectorizePass on product.hedra.1
// CHECK-DAG: Skipping pass: InstCombinePass on product.hedra.1
// CHECK-DAG: Skipping pass: SimpleLoopUnswitchPass on {{.*}} in function product.hedra.1
// CHECK-DAG: Running pass: SimpleLoopUnswitchPass on {{.*}} in function product.hedra.1
void product(int n, double a[n][n], double b[n][n], double c[restrict n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK-DAG: Running pass: GVNPass on scale.hedra.1
// CHECK-DAG: Running pass: SLPVectorizerPass on scale.hedra.1
void scale(int n, double a[n][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      a[i][j] *= 3;
}

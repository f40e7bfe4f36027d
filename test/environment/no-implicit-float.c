// Code that may not touch vector registers gets none.
// RUN: clang -O2 -S -o - --target=x86_64-linux-gnu -mavx2 -mno-implicit-float -fpass-plugin=%plugin -Rpass=hedra %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='%{{[xy]}}mm'
// CHECK: loop nest optimized
#include "Inputs/product.h"
void multiply(int n, int *restrict c, const int *restrict a, const int *restrict b) { PRODUCT(int) }

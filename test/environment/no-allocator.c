// Without an allocator a product still gets its register tile, unpacked.
// RUN: %S/Inputs/same.sh %plugin %s %t -fno-builtin | FileCheck %s
// RUN: env HEDRA_OPTIONS=-hedra-use-heap=false %S/Inputs/same.sh %plugin %s %t | FileCheck %s
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s -ffreestanding 2>&1 | FileCheck %s --implicit-check-not=@malloc
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s --target=wasm32-unknown-unknown -msimd128 2>&1 | FileCheck %s --implicit-check-not=@malloc
// RUN: clang -O2 -S -emit-llvm -o - -fpass-plugin=%plugin -Rpass=hedra -Rpass-missed=hedra %s --target=aarch64-none-elf 2>&1 | FileCheck %s --implicit-check-not=@malloc
// CHECK: register tile vectorized along j [
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
#include "Inputs/run.h"

int main(void) { run(1); }

// A worker is compiled as the function that it was cut from.
// RUN: env HEDRA_OPTIONS=-hedra-parallel clang -O2 -S -emit-llvm -o - --target=x86_64-linux-gnu -fpass-plugin=%plugin \
// RUN:   -fstack-protector-all -mno-red-zone -mspeculative-load-hardening %s | FileCheck %s
// CHECK: define internal {{.*}}_polly_subfn{{.*}} #[[WORKER:[0-9]+]] section "hot_code"
// CHECK: attributes #[[WORKER]] = { {{.*}}noredzone{{.*}}speculative_load_hardening{{.*}}sspreq
#include "Inputs/product.h"
__attribute__((section("hot_code"))) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}

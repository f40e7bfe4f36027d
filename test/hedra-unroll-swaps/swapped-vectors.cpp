// The vectors are swapped in memory, may be one vector, and are as they were when `at` throws.
// RUN: clang++ -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: hedra-opt -O3 -polly-process-unprofitable -verify-each -print-after=hedra-unroll-swaps %t.ll -o %t.bc 2>&1 | FileCheck %s
// RUN: clang++ %t.ll -o %t.plain && %t.plain > %t.expected
// RUN: clang++ %t.bc -o %t.optimized && %t.optimized | diff - %t.expected

// CHECK-LABEL: define {{.*}}kernel
// CHECK: hedra.round.failed

#include <cstdio>
#include <stdexcept>
#include <vector>

using Line = std::vector<unsigned>;

__attribute__((noinline)) void kernel(int steps, size_t n, Line &u, Line &v) {
  for (int t = 0; t < steps; t++) {
    for (size_t i = 1; i < n; i++)
      v.data()[i] = u.at(i) + 3 * u[i - 1];
    std::swap(u, v);
  }
}

static void run(int steps, size_t length, bool is_one) {
  Line u(40, 1), v(40, 2);
  v.resize(length);
  try {
    kernel(steps, 40, u, is_one ? u : v);
  } catch (const std::out_of_range &) {
    std::printf("thrown ");
  }
  std::printf("%zu %u %zu %u\n", u.size(), u[20], v.size(), v[20]);
}

int main(void) {
  for (int steps = 0; steps < 7; steps++)
    run(steps, 40, false), run(steps, 45, false), run(steps, 30, false), run(steps, 40, true);
}

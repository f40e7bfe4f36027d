// The length of one row may bound a loop over all of them.
// RUN: clang++ -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: hedra-opt -O3 -polly-process-unprofitable -S %t.ll -o %t.out.ll
// RUN: FileCheck %s < %t.out.ll
// RUN: clang++ %t.ll -o %t.plain && %t.plain > %t.expected
// RUN: clang++ %t.out.ll -o %t.optimized && %t.optimized | diff - %t.expected

// CHECK-LABEL: define {{.*}}kernel
// CHECK: polly.inspect
// CHECK: polly.loop_header

#include <cstdio>
#include <vector>

using Table = std::vector<std::vector<int>>;

__attribute__((noinline)) void kernel(const Table &a, Table &sums) {
  for (size_t i = 0; i < sums.size(); ++i)
    for (size_t j = 0; j < a[0].size(); ++j)
      for (size_t k = 0; k < a.size(); ++k)
        sums[i][j] += a[i][k] * a[k][j];
}

int main() {
  Table a(40, std::vector<int>(40)), sums(40, std::vector<int>(40));
  for (int k = 0; k < 1600; k++)
    a[k / 40][k % 40] = k % 13;
  kernel(a, sums);
  Table none;
  kernel(none, none);
  for (auto &row : sums)
    for (int sum : row)
      std::printf("%d ", sum);
}

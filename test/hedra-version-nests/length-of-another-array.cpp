// A check of another array by the same subscript says nothing about a table, which may even be null.
// RUN: clang++ -O2 %s -o %t.plain && %t.plain > %t.expected
// RUN: env HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel' \
// RUN:   clang++ -O2 -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
// RUN: %t | diff - %t.expected

// CHECK: remark: loop nest optimized

#include <cstdio>
#include <vector>

using Row = std::vector<long>;

__attribute__((noinline)) void kernel(size_t n, Row &out, const Row *rows) {
  for (size_t i = 0; i < n; i++) {
    long &sum = out.at(i);
    sum = 1;
    if (rows)
      for (size_t j = 0; j < rows[i].size(); j++)
        sum += rows[i][j];
  }
}

int main() {
  Row out(3), rows[] = {{3, 1}, {4, 1}, {5, 9}};
  for (const Row *volatile table : {(Row *)nullptr, rows}) {
    kernel(out.size(), out, table);
    for (long sum : out)
      std::printf("%ld ", sum);
  }
}

// The program throws before it leaves its table, which ends at an unreadable page. The guard reads no further.
// RUN: clang++ -O2 %s -o %t.plain && %t.plain > %t.expected
// RUN: env HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel' \
// RUN:   clang++ -O2 -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
// RUN: %t | diff - %t.expected

// CHECK: remark: loop nest optimized

#include <cstdio>
#include <stdexcept>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>

using Row = std::vector<int>;

struct AtPageEnd {
  using value_type = Row;
  template <class> struct rebind {
    using other = AtPageEnd;
  };
  Row *allocate(size_t count) {
    long page = sysconf(_SC_PAGESIZE);
    char *pages = (char *)mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + page, page, PROT_NONE);
    return (Row *)(pages + page) - count;
  }
  void deallocate(Row *, size_t) {}
};
using Table = std::vector<Row, AtPageEnd>;

__attribute__((noinline)) void kernel(size_t n, size_t m, Table &a) {
  for (size_t i = 0; i < n; ++i)
    for (size_t j = 0; j < m; ++j)
      a[i].at(j) += i + j;
}

int main() {
  Table a(4, Row(5));
  a[3].pop_back();
  for (volatile size_t n : {3, 4, 9}) {
    try {
      kernel(n, a[0].size(), a);
    } catch (const std::out_of_range &error) {
      std::puts(error.what());
    }
    for (auto &row : a)
      for (int element : row)
        std::printf("%d ", element);
  }
}

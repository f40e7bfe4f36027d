// The x87 unit changes signalling NaNs, so there the bytes of a union are copied as integers.
// RUN: %ir --target=i686-linux-gnu | hedra-opt -S -passes=hedra-split-aggregates | FileCheck %s -DTYPE=i64
// RUN: %ir --target=x86_64-linux-gnu | hedra-opt -S -passes=hedra-split-aggregates | FileCheck %s -DTYPE=double

// CHECK-COUNT-2: load [[TYPE]]
// CHECK-COUNT-2: store [[TYPE]]

union value {
  double real;
  long long whole;
};
struct pair {
  union value x, y;
};

void transpose(int n, struct pair *to, const struct pair *from) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      to[i * n + j] = from[j * n + i];
}

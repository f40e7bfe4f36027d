// `row[-1]` is a margin of the row, and not the last element of the row before.
// RUN: %ir | hedra-opt -passes='hedra(function(print<hedra-shapes>))' -disable-output 2>&1 | FileCheck %s
// CHECK: [-1]

void pad(int m, int n, long pitch, float *image) {
  for (long y = 0; y < m; y++) {
    float *row = image + y * pitch;
    row[-1] = row[0];
    for (long x = 0; x < n; x++)
      row[x] += row[x - 1];
  }
}

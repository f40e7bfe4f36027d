// Loops stay that are long, have no constant length, or walk no local array.
// RUN: %ir | hedra-opt -passes=verify -S >%t.ll
// RUN: %ir | hedra-opt -passes=hedra-unroll-locals -S | diff %t.ll -

void f(int n, int channels, float *a) {
  for (int x = 0; x < n; x++) {
    float wide[16], some[4];
    for (int c = 0; c < 16; c++) wide[c] = a[c];
    for (int c = 0; c < channels; c++) some[c] = wide[x];
    for (int c = 0; c < 3; c++) a[c] += some[0];
  }
}

// A volume often has one plane, so a filter's tile takes its rows from within a plane, though all share the weights.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -hedra-prefer=' j/' -disable-output \
// RUN:   | FileCheck %s --implicit-check-not='i/{{[2-8]}} k/{{[0-9]+}} ['
// CHECK: Best: {{.*}} j/{{[2-8]}} k/{{[0-9]+}} [

void filter(long d, long h, long w, long r, float out[d][h][w], float in[][h + r][w + r], float weights[r][r][r]) {
  for (long z = 0; z < d; z++)
    for (long y = 0; y < h; y++)
      for (long x = 0; x < w; x++)
        for (long t = 0; t < r; t++)
          for (long v = 0; v < r; v++)
            for (long u = 0; u < r; u++)
              out[z][y][x] += in[z + t][y + v][x + u] * weights[t][v][u];
}

// Nor does it take its columns from the planes, where the rows of one plane serve as well.
// CHECK-LABEL: function 'recursive'
// CHECK-NOT: {{i/[0-9]+ j/[0-9]+|j/[0-9]+ i/[0-9]+}} [
void recursive(long d, long h, long w, float image[d][h][w]) {
  for (long z = 0; z < d; z++)
    for (long y = 0; y < h; y++) {
      double last = 0;
      for (long x = 0; x < w; x++)
        image[z][y][x] = last = image[z][y][x] - last * 0.5;
    }
}

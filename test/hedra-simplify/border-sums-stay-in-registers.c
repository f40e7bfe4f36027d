// On a border, the loops over a window are unswitched, so that the sum is stored only after all of them.
// RUN: %ir --target=x86_64-linux-gnu -march=x86-64-v3 | hedra-opt -passes='hedra,function(if-outlined(hedra-simplify))' \
// RUN:   -pass-remarks=licm -disable-output 2>&1 | FileCheck %s

// CHECK-COUNT-8: Moving accesses to memory location out of the loop

void filter(int h, int w, int r, int pad, float out[h][w], float in[h][w], float weights[r][r]) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      float sum = 0;
      for (int v = 0; v < r; v++)
        for (int u = 0; u < r; u++)
          if (y + v - pad >= 0 && y + v - pad < h && x + u - pad >= 0 && x + u - pad < w)
            sum += in[y + v - pad][x + u - pad] * weights[v][u];
      out[y][x] = sum;
    }
}

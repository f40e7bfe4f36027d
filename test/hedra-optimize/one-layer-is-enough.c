// The layers share nothing, so a tile does not take its rows from them: most images have just one.
// RUN: %ir -mavx2 -mfma | hedra-opt -passes=hedra -hedra-print-cost -hedra-prefer=x -disable-output | FileCheck %s
// CHECK-NOT: i/{{[2-8]}} {{.*}}[{{[2-8]}}x{{([2-9]|1[0-9])}}
// CHECK: Verdict: optimized

void smooth(long layers, long height, long width, double image[layers][height][width]) {
  for (long z = 0; z < layers; z++)
    for (long x = 0; x < width; x++) {
      double last = 0, before = 0;
      for (long y = 0; y < height; y++) {
        double next = image[z][y][x] - last * 0.5 - before * 0.25;
        before = last;
        image[z][y][x] = last = next;
      }
    }
}

// A bounds check hides from the screen how a nest walks. Once it is prepared, its verdict needs no model.
// RUN: %ir -march=x86-64-v3 --target=x86_64-linux-gnu > %t.ll
// RUN: hedra-opt %t.ll -passes=hedra -debug-pass-manager -pass-remarks-missed=hedra -disable-output 2>&1 | FileCheck %s

// CHECK: Running pass: hedra-drop-hints on scales
// CHECK-NOT: hedra-optimize
// CHECK: it passes through its arrays once, in their order

void scales(long height, long width, long length, float *pixels, float factor) {
  for (long y = 0; y < height; y++)
    for (long x = 0; x < width; x++) {
      if (x >= length)
        __builtin_trap();
      pixels[y * width + x] *= factor;
    }
}

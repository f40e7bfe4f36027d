// A recursive filter takes a buffer for each column, in three ways. All columns then run side by side.
// RUN: %compare -passes='default<O2>' -- -mavx2 -DBUFFER='std::vector<float> line(height)' -DRELEASE=
// RUN: %compare -passes='default<O2>' -- -mavx2 -DBUFFER='std::unique_ptr<float[]> line(new float[height])' -DRELEASE=
// RUN: %compare -passes='default<O2>' -- -mavx2 -DRELEASE='free(line)' \
// RUN:   -DBUFFER='float *line = (float *)calloc(height, 4); if (!line) abort()'
// RUN: hedra-opt -passes='default<O2>' -stats -disable-output %t.in.ll 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: 1 hedra-stack-lines

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

__attribute__((noinline)) void filter(float *image, int width, int height) {
  for (int x = 0; x < width; x++) {
    BUFFER;
    float state = 0;
    for (int y = 0; y < height; y++)
      line[y] = state = image[y * width + x] + state / 2;
    for (int y = height - 1; y >= 0; y--)
      image[y * width + x] = state = line[y] - state / 4;
    RELEASE;
  }
}

int main() {
  static float image[20000 * 3];
  // The last column is too long for the stack.
  static const int sizes[][2] = {{5, 0}, {9, 1}, {70, 33}, {3, 20000}};
  for (volatile int at = 0; at < 20000 * 3; at = at + 1)
    image[at] = at % 17;
  for (auto [width, height] : sizes)
    filter(image, width, height);
  for (volatile int at = 0; at < 20000 * 3; at = at + 29)
    printf("%a\n", image[at]);
}

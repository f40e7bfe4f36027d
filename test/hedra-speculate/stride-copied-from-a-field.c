// The stride was read from the struct before the nest, which reads the same field again for its own subscripts.
// RUN: %compare -passes=hedra -- -mavx2
// RUN: hedra-opt -passes=hedra -pass-remarks=hedra -disable-output %t.in.ll 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: loop nest optimized

#include <stdio.h>

struct image {
  unsigned width, height, planes;
  float *pixels;
};

__attribute__((noinline)) void smooth(const struct image *image, void hook(void)) {
  const unsigned long down = image->width;
  hook();
  for (int plane = 0; plane < (int)image->planes; plane++)
    for (int x = 0; x < (int)image->width; x++) {
      float *at = image->pixels + x + (unsigned long)image->width * image->height * plane, state = 0;
      for (int y = 0; y < (int)image->height; y++, at += down)
        *at = state = *at + state / 2;
    }
}

static float pixels[2 * 40 * 30];
static struct image image = {40, 30, 2, pixels};
static void nothing(void) {}
static void narrow(void) { image.width = 17; }

int main(void) {
  for (volatile int at = 0; at < 2400; at++)
    pixels[at] = at % 13;
  smooth(&image, nothing);
  image.planes = 1;
  smooth(&image, narrow);
  for (volatile int at = 0; at < 2400; at++)
    printf("%a\n", pixels[at]);
}

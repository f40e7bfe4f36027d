// With whole steps LLVM can vectorize the loop, so that version is kept though its loops stay in their order.
// RUN: %remarks | FileCheck %s

// CHECK: loop nest optimized

void resample(int width, int height, long pitch, int first, int step, const short *weights, const unsigned char *in,
              unsigned char *out) {
  for (int y = 0; y < height; y++, in += pitch, out += pitch)
    for (int x = 0, position = first; x < width; x++, position += step) {
      const unsigned char *near = in + (position >> 4);
      out[x] = (near[-1] * weights[position & 15] + near[0] * weights[15 - (position & 15)]) >> 8;
    }
}

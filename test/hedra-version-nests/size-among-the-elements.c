// Stores of bytes may change any size in memory. The guard checks that these do not.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <setjmp.h>
#include <stdio.h>

struct image {
  unsigned char pixels[32];
  long length;
};
static jmp_buf failed;

void kernel(long n, long first, const struct image image[static 1], unsigned char *pixels) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      if (first + i * n + j >= image->length)
        longjmp(failed, 1);
      pixels[first + i * n + j] /= 2;
    }
}

int main(void) {
  for (volatile long first = 0; first < 24; first++) {
    static struct image image;
    image = (struct image){"The length follows the pixels.", 40};
    if (setjmp(failed))
      printf("failed ");
    else
      kernel(4, first, &image, (unsigned char *)&image);
    printf("%s %ld\n", image.pixels, image.length);
  }
}

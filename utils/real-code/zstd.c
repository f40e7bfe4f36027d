// Compresses its input at each level and with a trained dictionary, restores it, and prints a hash of each frame.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zdict.h>
#include <zstd.h>

enum { MOST = 1 << 20, SAMPLES = 256 };
static char input[MOST], packed[2 * MOST], restored[MOST], dictionary[1 << 14];

static void round_trip(size_t size, int level, size_t dictionary_size) {
  ZSTD_CCtx *packer = ZSTD_createCCtx();
  ZSTD_DCtx *unpacker = ZSTD_createDCtx();
  size_t length = ZSTD_compress_usingDict(packer, packed, sizeof packed, input, size, dictionary, dictionary_size, level);
  if (ZSTD_isError(length) ||
      ZSTD_decompress_usingDict(unpacker, restored, MOST, packed, length, dictionary, dictionary_size) != size ||
      memcmp(input, restored, size))
    abort();
  unsigned long hash = 0;
  for (size_t i = 0; i < length; i++)
    hash = hash * 1099511628211 + packed[i];
  printf("level %d, dictionary %zu: %zu bytes, %lx\n", level, dictionary_size, length, hash);
  ZSTD_freeCCtx(packer);
  ZSTD_freeDCtx(unpacker);
}

int main(void) {
  size_t size = fread(input, 1, MOST, stdin), sizes[SAMPLES];
  for (int i = 0; i < SAMPLES; i++)
    sizes[i] = size / SAMPLES;
  size_t trained = ZDICT_trainFromBuffer(dictionary, sizeof dictionary, input, sizes, SAMPLES);
  if (ZDICT_isError(trained))
    abort();
  for (int level = -2; level <= 19; level++) {
    round_trip(size, level, 0);
    round_trip(size / 16, level, trained);
  }
}

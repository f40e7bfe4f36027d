// Finds the highest level of x86-64 that the processor has, and whose registers the operating system saves.
//
// This is linked into the user's module as bitcode. It includes no header, and calls nothing.

#define BIT(n) (1u << (n))
#define HAS(word, bits) (((word) & (bits)) == (bits))
#define CPUID(leaf, out) __asm__("cpuid" : "=a"(out.a), "=b"(out.b), "=c"(out.c), "=d"(out.d) : "a"(leaf), "c"(0))

// The levels are those of the x86-64 psABI.
// Leaf 1, ecx: SSE3, SSSE3, CMPXCHG16B, SSE4.1, SSE4.2, POPCNT; then FMA, MOVBE, XSAVE, OSXSAVE, AVX, F16C.
#define V2_BASIC (BIT(0) | BIT(9) | BIT(13) | BIT(19) | BIT(20) | BIT(23))
#define V3_BASIC (BIT(12) | BIT(22) | BIT(26) | BIT(27) | BIT(28) | BIT(29))
// Leaf 0x80000001, ecx: LAHF; then LZCNT.
#define V2_EXTENDED BIT(0)
#define V3_EXTENDED BIT(5)
// Leaf 7, ebx: BMI1, AVX2, BMI2; then AVX-512 F, DQ, CD, BW, VL.
#define V3_STRUCTURED (BIT(3) | BIT(5) | BIT(8))
#define V4_STRUCTURED (BIT(16) | BIT(17) | BIT(28) | BIT(30) | BIT(31))
// XCR0: xmm and ymm; then the mask registers and both parts of zmm.
#define V3_SAVED (BIT(1) | BIT(2))
#define V4_SAVED (BIT(5) | BIT(6) | BIT(7))

// 0 until it is known. Threads that race all store the same value.
int known __asm__("hedra.x86_level.known");

// The result never changes, so callers keep their memory attributes, and may call it once for many nests.
__attribute__((const, noinline)) int x86_level(void) __asm__("hedra.x86_level");

int x86_level(void) {
  int level = __atomic_load_n(&known, __ATOMIC_RELAXED);
  if (__builtin_expect(level, 1))
    return level;

  struct {
    unsigned a, b, c, d;
  } last, basic, extended, structured;
  CPUID(0, last);
  CPUID(1, basic);
  CPUID(0x80000001, extended);
  level = HAS(basic.c, V2_BASIC) && HAS(extended.c, V2_EXTENDED) ? 2 : 1;
  if (level == 2 && last.a >= 7 && HAS(basic.c, V3_BASIC) && HAS(extended.c, V3_EXTENDED)) {
    unsigned saved;
    // Volatile, since it traps without OSXSAVE and must not be moved above that test.
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    CPUID(7, structured);
    if (HAS(structured.b, V3_STRUCTURED) && HAS(saved, V3_SAVED))
      level = HAS(structured.b, V4_STRUCTURED) && HAS(saved, V4_SAVED) ? 4 : 3;
  }
  __atomic_store_n(&known, level, __ATOMIC_RELAXED);
  return level;
}

// Assigns one section of a Fortran array to another by plain loops. flang's run-time library works out the address of each
// element anew, and takes up to twenty times as long. What is not a copy of numbers goes to that library as before.
//
// This is compiled to bitcode for no processor in particular, and linked into the user's module. It includes no header.

typedef long long Index;
typedef unsigned long long Address;

// `CFI_cdesc_t` of ISO_Fortran_binding.h, as flang lays it out.
struct Descriptor {
  char *base;
  Index element_bytes;
  int version;
  unsigned char rank;
  signed char type;
  unsigned char attribute, extra;
  struct {
    Index lower_bound, extent, byte_stride;
  } dimensions[];
};

enum {
  MAX_RANK = 4,
  // The codes up to this one are those of integers, reals, complex numbers and logicals.
  LAST_PLAIN_TYPE = 39,
  STACK_BYTES = 4096,
};

void _FortranAAssign(struct Descriptor *to, const struct Descriptor *from, const char *file, int line);
void *malloc(Address bytes);
void free(void *block);

struct View {
  char *base;
  Index strides[MAX_RANK];
};

#define COPY(bytes)                                                                                  \
  for (Index l = 0; l < extents[3]; l++)                                                             \
    for (Index k = 0; k < extents[2]; k++)                                                           \
      for (Index j = 0; j < extents[1]; j++) {                                                       \
        char *out = to.base + l * to.strides[3] + k * to.strides[2] + j * to.strides[1];             \
        char *in = from.base + l * from.strides[3] + k * from.strides[2] + j * from.strides[1];      \
        _Pragma("clang loop unroll(disable) vectorize(disable)")                                     \
        for (Index i = 0; i < extents[0]; i++)                                                       \
          __builtin_memcpy(out + i * to.strides[0], in + i * from.strides[0], bytes);                \
      }

// The views must not overlap.
__attribute__((noinline)) static void copy(const struct View *target, const struct View *source, const Index *shape,
                                           Index bytes) {
  const struct View to = *target, from = *source;
  const Index extents[MAX_RANK] = {shape[0], shape[1], shape[2], shape[3]};
  const int has_long_runs = to.strides[0] == bytes && from.strides[0] == bytes && extents[0] * bytes >= 64;
  if (has_long_runs) {
    const Index run = extents[0] * bytes, extents[MAX_RANK] = {1, shape[1], shape[2], shape[3]};
    COPY(run)
  } else if (bytes == 4) {
    COPY(4)
  } else if (bytes == 8) {
    COPY(8)
  } else {
    COPY(16)
  }
}

static int is_plain_copy(const struct Descriptor *to, const struct Descriptor *from) {
  const Index bytes = to->element_bytes;
  if (!to->base || !from->base || to->extra || from->extra || to->rank != from->rank || to->rank > MAX_RANK ||
      to->type != from->type || to->type <= 0 || to->type > LAST_PLAIN_TYPE || bytes != from->element_bytes ||
      (bytes != 4 && bytes != 8 && bytes != 16))
    return 0;
  for (int d = 0; d < to->rank; d++)
    if (to->dimensions[d].extent != from->dimensions[d].extent || to->dimensions[d].extent <= 0)
      return 0;
  return 1;
}

static int is_contiguous(const struct Descriptor *array) {
  Index bytes = array->element_bytes;
  for (int d = 0; d < array->rank; bytes *= array->dimensions[d++].extent)
    if (array->dimensions[d].byte_stride != bytes)
      return 0;
  return 1;
}

// The address of an array's first byte, or of the one after its last.
static Address end_of(const struct Descriptor *array, int is_upper) {
  Address end = (Address)array->base + (is_upper ? array->element_bytes : 0);
  for (int d = 0; d < array->rank; d++)
    if ((array->dimensions[d].byte_stride > 0) == is_upper)
      end += (array->dimensions[d].extent - 1) * array->dimensions[d].byte_stride;
  return end;
}

// Says whether it made the assignment.
static int assign(const struct Descriptor *to, const struct Descriptor *from) {
  if (!is_plain_copy(to, from) || (is_contiguous(to) && is_contiguous(from)))
    return 0;
  const Index element = to->element_bytes;
  struct View target = {to->base, {0}}, source = {from->base, {0}}, packed = {0, {0}};
  Index extents[MAX_RANK] = {1, 1, 1, 1}, bytes = element;
  // Without the dimensions of one element, the innermost loop is a real one.
  for (int d = 0, kept = 0; d < to->rank; d++)
    if (to->dimensions[d].extent > 1) {
      extents[kept] = to->dimensions[d].extent;
      target.strides[kept] = to->dimensions[d].byte_stride;
      source.strides[kept] = from->dimensions[d].byte_stride;
      packed.strides[kept] = bytes;
      bytes *= extents[kept++];
    }
  if (end_of(to, 1) <= end_of(from, 0) || end_of(from, 1) <= end_of(to, 0)) {
    copy(&target, &source, extents, element);
    return 1;
  }
  // The whole right-hand side is read before any element is assigned.
  char on_stack[STACK_BYTES];
  packed.base = bytes <= STACK_BYTES ? on_stack : malloc(bytes);
  if (!packed.base)
    return 0;
  copy(&packed, &source, extents, element);
  copy(&target, &packed, extents, element);
  if (packed.base != on_stack)
    free(packed.base);
  return 1;
}

__attribute__((noinline)) void hedra_fortran_assign(struct Descriptor *to, const struct Descriptor *from,
                                                    const char *file, int line) {
  if (!assign(to, from))
    _FortranAAssign(to, from, file, line);
}

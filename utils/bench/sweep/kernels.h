// Each kernel is compiled twice, under two prefixes. It takes three sizes and three arrays of its element type.
#include <stdint.h>

#define KERNELS(X)                                                                                          \
  X(product, double) X(dot_products, float) X(integer_dot_products, int) X(blocked_product, double)         \
  X(matrix_times_vector, double) X(column_sums, double) X(normalize_rows, float) X(transpose, float)        \
  X(blocked_transpose, float) X(jacobi, double) X(gauss_seidel, double) X(shortest_paths, int)              \
  X(summed_area, int) X(fir, float) X(fir_of_shorts, int16_t) X(polynomial_product, unsigned)               \
  X(filter_3x3, float) X(box_3x3, uint8_t) X(clamped_3x3, uint8_t) X(clipped_box, float) X(pool_2x2, float) \
  X(gray, uint8_t) X(threshold, uint8_t) X(solve_by_columns, double) X(solve_by_sums, double)              \
  X(triangle_of_sums, double) X(reflect_rows, double) X(correlate, double)

#define JOIN(prefix, name) prefix##name
#define NAMED(prefix, name) JOIN(prefix, name)

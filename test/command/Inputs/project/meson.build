project('product', 'c')
static_library('product', 'product.c')

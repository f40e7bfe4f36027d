HEDRA_PLUGIN ?= /usr/local/lib/libhedra_plugin.so
CC = clang-22
CFLAGS = -O3 -march=native -fpass-plugin=$(HEDRA_PLUGIN) -Rpass=hedra

matrix_product: matrix_product.c

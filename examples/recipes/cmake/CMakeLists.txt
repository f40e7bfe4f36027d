cmake_minimum_required(VERSION 3.20)
project(product C)

find_package(Hedra 0.1 REQUIRED)
add_executable(product ../../matrix_product.c)
target_compile_options(product PRIVATE -march=native -Rpass=hedra)
hedra_optimize(product -hedra-report=product.html)

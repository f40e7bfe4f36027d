cmake_minimum_required(VERSION 3.20)
project(product C)
add_library(product STATIC product.c)

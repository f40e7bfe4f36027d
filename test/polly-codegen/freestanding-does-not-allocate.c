// Code that may not call malloc is left exactly as it was.
// RUN: %{export} && sed -i -f %S/Inputs/scratch.sed -e 's/WHERE/heap/' %t.d/*.jscop
// RUN: %ir -ffreestanding > %t.in.ll
// RUN: %polly -passes=polly-import-jscop,polly-codegen %{files} -pass-remarks-missed=polly-codegen -S -o %t.ll < %t.in.ll 2>&1 | FileCheck %s
// RUN: hedra-opt -S < %t.in.ll | diff - %t.ll
// CHECK: no code generated: scratch memory is needed, but the function may not call malloc
#include "Inputs/scratch.h"

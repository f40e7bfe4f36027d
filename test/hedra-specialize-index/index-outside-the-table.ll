; The type says two entries, and the memory has four.
; RUN: hedra-opt -passes=hedra-specialize-index -verify-each -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: lli %t.ll | FileCheck %s --check-prefix=PRINTS

; CHECK: switch i64 %k, label %index.other
; PRINTS: 10 11 12 13

@values = global [4 x i32] [i32 10, i32 11, i32 12, i32 13]
@pointers = global [4 x ptr] [ptr @values, ptr getelementptr (i32, ptr @values, i64 1),
                              ptr getelementptr (i32, ptr @values, i64 2), ptr getelementptr (i32, ptr @values, i64 3)]
@format = constant [13 x i8] c"%d %d %d %d\0A\00"

define i32 @pick(ptr %table, i64 %k) {
  %entry = getelementptr [2 x ptr], ptr %table, i64 0, i64 %k
  %base = load ptr, ptr %entry
  %value = load i32, ptr %base
  ret i32 %value
}

define i32 @main() {
  %table = getelementptr ptr, ptr @pointers, i64 1
  %before = call i32 @pick(ptr %table, i64 -1)
  %first = call i32 @pick(ptr %table, i64 0)
  %second = call i32 @pick(ptr %table, i64 1)
  %after = call i32 @pick(ptr %table, i64 2)
  call i32 (ptr, ...) @printf(ptr @format, i32 %before, i32 %first, i32 %second, i32 %after)
  ret i32 0
}

declare i32 @printf(ptr, ...)

; A table that is large, of unknown size or changed before the access is left alone.
; RUN: hedra-opt -passes=hedra-specialize-index -S -verify-each %s | FileCheck %s

; CHECK: define i32 @large
; CHECK-NOT: switch

@table = external global [100 x ptr]

define i32 @large(i64 %k) {
  %entry = getelementptr [100 x ptr], ptr @table, i64 0, i64 %k
  %base = load ptr, ptr %entry
  %value = load i32, ptr %base
  ret i32 %value
}

define i32 @unknown(ptr %table, i64 %k) {
  %entry = getelementptr ptr, ptr %table, i64 %k
  %base = load ptr, ptr %entry
  %value = load i32, ptr %base
  ret i32 %value
}

define i32 @changed(ptr %table, i64 %k) {
  %entry = getelementptr [2 x ptr], ptr %table, i64 0, i64 %k
  %base = load ptr, ptr %entry
  store ptr null, ptr %table
  %value = load i32, ptr %base
  ret i32 %value
}

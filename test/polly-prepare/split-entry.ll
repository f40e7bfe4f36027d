; The allocas keep the entry block, even those that come late.
; RUN: hedra-opt -S -passes=polly-prepare %s | FileCheck %s
;
; CHECK: entry:
; CHECK-NEXT: %x = alloca
; CHECK-NEXT: %y = alloca
; CHECK-NEXT: br label %entry.split
; CHECK: entry.split:
; CHECK-NEXT: store

define void @f() {
entry:
  %x = alloca i32
  store i32 0, ptr %x
  %y = alloca i32
  ret void
}

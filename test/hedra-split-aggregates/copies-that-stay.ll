; A copy stays whole if its struct has padding or pointers, has another size, or is volatile.
; RUN: hedra-opt -passes=hedra-split-aggregates -S -verify-each %s | FileCheck %s

; CHECK-COUNT-4: call void @llvm.memcpy

define void @padding(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr { i8, i32 }, ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %b, i64 8, i1 false)
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @pointer(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr { i64, ptr }, ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %b, i64 16, i1 false)
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @size(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr { i64, i64 }, ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %b, i64 24, i1 false)
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @volatile(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr { i64, i64 }, ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %b, i64 16, i1 true)
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; RUN: hedra-opt %s -passes=hedra-conceal-side-loops -verify-each -S | FileCheck %s

; CHECK-LABEL: @made_by_hedra(
; CHECK:       outer:
; CHECK:         [[I:%.*]] = call i64 @llvm.expect.i64(i64 %i, i64 0)
; CHECK:       main:
; CHECK-NOT:     @llvm.expect
; CHECK:       remainder:
; CHECK:         [[K:%.*]] = call i64 @llvm.expect.i64(i64 %k, i64 0)
; CHECK:         %k.next = add i64 [[K]], 1
; CHECK:       copy:
; CHECK:         call i64 @llvm.expect.i64(i64 %c, i64 0)
; CHECK:         %i.next = add i64 [[I]], 1
define void @made_by_hedra(ptr %a, i64 %n, i1 %is_long) "hedra-loops" {
entry:
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br i1 %is_long, label %main, label %resume
main:
  %j = phi i64 [ 0, %outer ], [ %j.next, %main ]
  %j.next = add i64 %j, 4
  %j.again = icmp slt i64 %j.next, %n
  br i1 %j.again, label %main, label %resume, !llvm.loop !0
resume:
  %first = phi i64 [ 0, %outer ], [ %j, %main ]
  br label %remainder
remainder:
  %k = phi i64 [ %first, %resume ], [ %k.next, %remainder ]
  %k.next = add i64 %k, 1
  %k.again = icmp slt i64 %k.next, %n
  br i1 %k.again, label %remainder, label %copy, !llvm.loop !1
copy:
  %c = phi i64 [ 0, %remainder ], [ %c.next, %copy ]
  %c.next = add i64 %c, 1
  %c.again = icmp slt i64 %c.next, %n
  br i1 %c.again, label %copy, label %latch, !llvm.loop !2
latch:
  %i.next = add i64 %i, 1
  %i.again = icmp slt i64 %i.next, %n
  br i1 %i.again, label %outer, label %exit
exit:
  ret void
}

; CHECK-LABEL: @of_the_user(
; CHECK-NOT:     = call
define void @of_the_user(i64 %n) {
entry:
  br label %copy
copy:
  %c = phi i64 [ 0, %entry ], [ %c.next, %copy ]
  %c.next = add i64 %c, 1
  %c.again = icmp slt i64 %c.next, %n
  br i1 %c.again, label %copy, label %exit, !llvm.loop !3
exit:
  ret void
}
; CHECK: declare

!0 = distinct !{!0, !4}
!1 = distinct !{!1, !4}
!2 = distinct !{!2, !5}
!3 = distinct !{!3, !5}
!4 = !{!"llvm.loop.isvectorized", i32 1}
!5 = !{!"hedra.loop.minor"}

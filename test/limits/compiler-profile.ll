; With the compiler's own profile, a cold nest is not even copied, unless an option insists.
; DEFINE: %{opt} = hedra-opt %s -passes=hedra -pass-remarks=hedra -pass-remarks-missed=hedra -stats -disable-output
; RUN: %{opt} 2>&1 | FileCheck %s
; RUN: %{opt} -polly-process-unprofitable 2>&1 | FileCheck %s --check-prefix=FORCED

; CHECK-DAG: loop nest not optimized: it is cold in the profile
; CHECK-DAG: loop nest optimized: {{.*}} along k
; CHECK-DAG: 1 hedra {{ *}}- Number of cold nests
; CHECK-DAG: 1 hedra {{ *}}- Number of nests copied
; FORCED-COUNT-2: loop nest optimized

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Both branches sum the columns of a matrix, one column after the other. Only the second has ever run.
define void @sums(i1 %seldom, ptr noalias %matrix, ptr noalias %sums) !prof !20 {
entry:
  br i1 %seldom, label %cold.column, label %hot.column, !prof !21

cold.column:
  %j = phi i64 [ 0, %entry ], [ %j.next, %cold.latch ]
  %cold.sum = getelementptr inbounds double, ptr %sums, i64 %j
  br label %cold.row

cold.row:
  %i = phi i64 [ 0, %cold.column ], [ %i.next, %cold.row ]
  %cold.element = getelementptr inbounds [2000 x double], ptr %matrix, i64 %i, i64 %j
  %cold.term = load double, ptr %cold.element
  %cold.old = load double, ptr %cold.sum
  %cold.new = fsub double %cold.old, %cold.term
  store double %cold.new, ptr %cold.sum
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp ult i64 %i.next, 2000
  br i1 %i.more, label %cold.row, label %cold.latch

cold.latch:
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp ult i64 %j.next, 2000
  br i1 %j.more, label %cold.column, label %exit

hot.column:
  %l = phi i64 [ 0, %entry ], [ %l.next, %hot.latch ]
  %hot.sum = getelementptr inbounds double, ptr %sums, i64 %l
  br label %hot.row

hot.row:
  %k = phi i64 [ 0, %hot.column ], [ %k.next, %hot.row ]
  %hot.element = getelementptr inbounds [2000 x double], ptr %matrix, i64 %k, i64 %l
  %hot.term = load double, ptr %hot.element
  %hot.old = load double, ptr %hot.sum
  %hot.new = fadd double %hot.old, %hot.term
  store double %hot.new, ptr %hot.sum
  %k.next = add nuw nsw i64 %k, 1
  %k.more = icmp ult i64 %k.next, 2000
  br i1 %k.more, label %hot.row, label %hot.latch, !prof !22

hot.latch:
  %l.next = add nuw nsw i64 %l, 1
  %l.more = icmp ult i64 %l.next, 2000
  br i1 %l.more, label %hot.column, label %exit, !prof !22

exit:
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !1}
!1 = !{!2, !3, !4, !5, !6, !7, !8, !9}
!2 = !{!"ProfileFormat", !"InstrProf"}
!3 = !{!"TotalCount", i64 4002001}
!4 = !{!"MaxCount", i64 4000000}
!5 = !{!"MaxInternalCount", i64 4000000}
!6 = !{!"MaxFunctionCount", i64 1}
!7 = !{!"NumCounts", i64 3}
!8 = !{!"NumFunctions", i64 1}
!9 = !{!"DetailedSummary", !10}
!10 = !{!11, !12}
!11 = !{i32 990000, i64 4000000, i32 1}
!12 = !{i32 999999, i64 2000, i32 2}
!20 = !{!"function_entry_count", i64 1}
!21 = !{!"branch_weights", i32 0, i32 1}
!22 = !{!"branch_weights", i32 1999, i32 1}

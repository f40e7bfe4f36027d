; The loop around the SCoP gets a counter, since a bound inside depends on its iteration.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: %polly.outer.iv = phi i64

@A = global [20 x [40 x i32]] zeroinitializer

; void kernel(int n) {
;   for (int t = 3; t < n; t += 2) {
;     __atomic_signal_fence(__ATOMIC_SEQ_CST);
;     for (int j = 0; j < t; j++)
;       A[t][j] = t + j;
;   }
; }
define void @kernel(i32 %n) {
entry:
  br label %for.t
for.t:
  %t = phi i32 [ 3, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp slt i32 %t, %n
  br i1 %t.more, label %t.body, label %t.end
t.body:
  fence syncscope("singlethread") seq_cst
  br label %for.j
for.j:
  %j = phi i32 [ 0, %t.body ], [ %j.next, %j.body ]
  %j.more = icmp samesign ult i32 %j, %t
  br i1 %j.more, label %j.body, label %t.latch
j.body:
  %t.plus.j = add nuw nsw i32 %t, %j
  %t.wide = zext nneg i32 %t to i64
  %A.t.row = getelementptr inbounds nuw [40 x i32], ptr @A, i64 %t.wide
  %j.wide = zext nneg i32 %j to i64
  %A.t.j.ptr = getelementptr inbounds nuw i32, ptr %A.t.row, i64 %j.wide
  store i32 %t.plus.j, ptr %A.t.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
t.latch:
  %t.next = add nuw nsw i32 %t, 2
  br label %for.t
t.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 20)
  call void @show(i64 3200, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
